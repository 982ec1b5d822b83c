#include "app/common/curriculum.h"

#include "app/common/scenario_file.h"
#include "app/common/text_file.h"

#include <QDir>

namespace ringscope {
namespace {

Curriculum load() {
    Curriculum curriculum;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        curriculum.lessons.push_back({.topic = file.baseName().section(u'-', 1).toStdString(),
                                      .scenario = loadSource(file.filePath()).scenario});
    }
    for (const QFileInfo& file : QDir(":/interview").entryInfoList(QDir::Files, QDir::Name)) {
        const auto scenario = std::make_shared<const Scenario>(loadSource(file.filePath()).scenario);
        const std::vector<Stop> stops = stopsOf(*scenario);
        for (std::size_t index = 0; index < stops.size(); ++index) {
            if (const Beat& beat = stops[index].beat; beat.ask.kind != Ask::Kind::None) {
                curriculum.items.push_back({.scenario = scenario,
                                            .stop = index,
                                            .topic = beat.topic,
                                            .spoken = beat.ask.kind == Ask::Kind::Spoken});
            }
        }
    }
    std::string glossary;
    readText(":/glossary.json", {}, [&](std::string_view piece) { glossary += piece; });
    curriculum.glossary = readGlossary(glossary);
    return curriculum;
}

} // namespace

const Curriculum& Curriculum::bundled() {
    static const Curriculum curriculum = load();
    return curriculum;
}

const Curriculum::Lesson* Curriculum::lessonOn(std::string_view topic) const {
    const auto found = std::ranges::find(lessons, topic, &Lesson::topic);
    return found == lessons.end() ? nullptr : &*found;
}

} // namespace ringscope
