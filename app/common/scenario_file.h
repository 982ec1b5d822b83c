#pragma once

#include "core/base/work.h"
#include "core/formats/source_format.h"

#include <QString>

// All of these throw Problem, with the path in its place.
namespace ringscope {

struct Source {
    Scenario scenario;
    const SourceFormat* format = nullptr;
};

struct SourceChoice {
    const SourceFormat* format = nullptr; // without one, the content decides
    QString pool{};
};

Source loadSource(const QString& path, const SourceChoice& choice = {}, const Work& work = {});
// Pasted text, which can refer to no other file.
Source readSource(const std::string& text, const SourceChoice& choice = {});
// What the start of a file says that it is.
const SourceFormat& recogniseFile(const QString& path, const Work& work = {});
std::string readSourceText(const QString& path, const Work& work = {});

void saveScenario(const Scenario& scenario, const QString& path);

} // namespace ringscope
