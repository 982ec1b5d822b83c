#include "core/formats/yaml_tree.h"

#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/formats/pasted_text.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <sstream>

namespace ringscope {
namespace {

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::size_t mostValues, std::size_t linesBefore)
        : mostValues_(mostValues), linesBefore_(linesBefore) {
        open({}, YAML::NullAnchor, false);
    }

    [[nodiscard]] std::size_t lineOf(const YAML::Mark& mark) const {
        return linesBefore_ + static_cast<std::size_t>(std::max(mark.line, 0)) + 1;
    }

    Yaml::Shared finish() && { return std::make_shared<const Yaml>(std::move(open_.front().value)); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override { anchors_.clear(); }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // A member that is null is as good as left out.
        add({.line = open_.back().isMap ? 0 : lineOf(mark)}, anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& text) override {
        add({.text = text, .line = lineOf(mark)}, anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // An anchor that is still open would hold itself.
        if (!anchors_.contains(anchor)) {
            throw Problem(Fault::AliasBomb, {.line = lineOf(mark)});
        }
        attach(anchors_.at(anchor), lineOf(mark));
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor, false);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(mark, anchor, true);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Yaml value;
        YAML::anchor_t anchor;
        bool isMap;
        std::optional<std::string> name{};
    };

    void open(const YAML::Mark& mark, YAML::anchor_t anchor, bool isMap) {
        if (open_.size() > limits::nesting) {
            throw Problem(Fault::NestedTooDeep, {.line = lineOf(mark)});
        }
        open_.push_back({.value = {.line = lineOf(mark)}, .anchor = anchor, .isMap = isMap});
    }

    void close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        add(std::move(done.value), done.anchor);
    }

    void add(Yaml value, YAML::anchor_t anchor) {
        const auto shared = std::make_shared<const Yaml>(std::move(value));
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = shared;
        }
        attach(shared, shared->line);
    }

    void attach(const Yaml::Shared& child, std::size_t line) {
        Open& parent = open_.back();
        if (parent.isMap && !parent.name) {
            parent.name = child->text;
            return;
        }
        parent.value.children.emplace_back(std::exchange(parent.name, std::nullopt).value_or(""), child);
        parent.value.size += child->size;
        parent.value.depth = std::max(parent.value.depth, child->depth + 1);
        if (parent.value.size > mostValues_ || child->depth > limits::nesting + 1) {
            throw Problem(Fault::AliasBomb, {.line = line});
        }
    }

    std::size_t mostValues_;
    std::size_t linesBefore_;
    std::vector<Open> open_;
    std::map<YAML::anchor_t, Yaml::Shared> anchors_;
};

std::string reasonFor(const YAML::Exception& error, std::string_view text) {
    std::string_view line;
    for (int number = 0; number <= error.mark.line; ++number) {
        line = takeLine(text);
    }
    if (line.substr(0, line.find_first_not_of(blanks)).find('\t') != std::string_view::npos) {
        return "the line is indented with a tab";
    }
    // What follows a colon is quoted from the file.
    return error.msg.substr(0, error.msg.find(':'));
}

Yaml::Shared parseDocuments(std::string_view text, std::size_t mostValues, std::size_t linesBefore) {
    std::istringstream stream(withoutPasteMarks(text));
    TreeBuilder builder(mostValues, linesBefore);
    try {
        // yaml-cpp can hand out empty documents for ever at a stray comma.
        constexpr int mostDocuments = 10'000;
        YAML::Parser parser(stream);
        for (int document = 0; parser.HandleNextDocument(builder); ++document) {
            if (document == mostDocuments) {
                throw Problem(Fault::MalformedYaml, {}, {"too many documents"});
            }
        }
    } catch (const YAML::Exception& error) {
        throw Problem(Fault::MalformedYaml, {.line = builder.lineOf(error.mark)}, {reasonFor(error, text)});
    }
    return std::move(builder).finish();
}

} // namespace

bool isSameWord(std::string_view first, std::string_view second) {
    const auto letters = std::views::filter([](char byte) { return byte != '_'; });
    const auto lower = [](char byte) { return std::tolower(static_cast<unsigned char>(byte)); };
    return std::ranges::equal(first | letters, second | letters, {}, lower, lower);
}

const Yaml& Yaml::operator[](std::string_view name) const {
    static const Yaml absent;
    const Yaml* merged = &absent;
    for (const auto& [key, child] : children) {
        if (isSameWord(key, name)) {
            return *child;
        }
        // `<<` brings in the members of a map, or of a list of maps.
        if (!*merged && key == "<<") {
            merged = &(*child)[name];
            for (const auto& item : child->children) {
                merged = !*merged && item.first.empty() ? &(*item.second)[name] : merged;
            }
        }
    }
    return *merged;
}

Yaml::Shared parseYaml(std::string_view text) {
    // Without aliases, no text holds more values than bytes.
    const std::size_t mostValues = text.size() + 1'000'000;
    const Yaml::Shared outer = parseDocuments(text, mostValues, 0);
    Yaml all = *outer;
    std::set<const Yaml*> seen;
    for (const auto& document : outer->children) {
        if ((*document.second)["kind"].text != "ConfigMap") {
            continue;
        }
        for (const auto& [name, file] : (*document.second)["data"].children) {
            if ((name.ends_with(".yaml") || name.ends_with(".yml") || name.ends_with(".json")) &&
                seen.insert(file.get()).second) {
                const Yaml::Shared inner = parseDocuments(file->text, mostValues - all.size, file->line);
                all.children.insert(all.children.end(), inner->children.begin(), inner->children.end());
                all.size += inner->size - 1;
            }
        }
    }
    return std::make_shared<const Yaml>(std::move(all));
}

} // namespace ringscope
