#include "core/learn/progress.h"

#include "core/formats/json_field.h"

#include <algorithm>

namespace ringscope {
namespace {

constexpr int progressFormat = 1;

} // namespace

void LearnerProgress::record(const std::string& topic, bool right) {
    constexpr std::uint64_t mostDoublings = 5;
    Topic& entry = topics[topic];
    ++asked;
    ++entry.asked;
    entry.right += right ? 1 : 0;
    entry.streak = right ? entry.streak + 1 : 0;
    entry.due = asked + (right ? std::uint64_t{4} << std::min(entry.streak, mostDoublings) : 2);
}

const std::string& LearnerProgress::nextTopic(std::span<const std::string> candidates) const {
    return *std::ranges::min_element(candidates, {}, [&](const std::string& name) {
        const auto found = topics.find(name);
        return found == topics.end() ? std::pair(asked, 1) : std::pair(found->second.due, 0);
    });
}

LearnerProgress readProgress(std::string_view text) {
    const nlohmann::json json = parseJson(text);
    const JsonField root(json);
    if (const JsonField format = root.require("format"); format.number() != progressFormat) {
        format.refuse(Fault::UnknownFormat, {format.shown()});
    }
    LearnerProgress progress{.lessonsDone = {}, .topics = {}, .asked = root.require("asked").count(0)};
    root.require("lessons_done").forEachItem([&](const JsonField& name) {
        progress.lessonsDone.insert(name.text());
    });
    root.require("topics").forEachMember([&](const std::string& name, const JsonField& topic) {
        progress.topics[name] = {.asked = topic.require("asked").count(0),
                                 .right = topic.require("right").count(0),
                                 .streak = topic.require("streak").count(0),
                                 .due = topic.require("due").count(0)};
    });
    return progress;
}

std::string writeProgress(const LearnerProgress& progress) {
    nlohmann::ordered_json json{
        {"format", progressFormat}, {"asked", progress.asked}, {"lessons_done", progress.lessonsDone}};
    json["topics"] = nlohmann::ordered_json::object();
    for (const auto& [name, topic] : progress.topics) {
        json["topics"][name] = {
            {"asked", topic.asked}, {"right", topic.right}, {"streak", topic.streak}, {"due", topic.due}};
    }
    return json.dump(2) + '\n';
}

} // namespace ringscope
