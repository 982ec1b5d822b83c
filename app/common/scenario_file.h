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

// Without a `format`, the content decides.
Source loadSource(const QString& path, const SourceFormat* format = nullptr, const Work& work = {});

void saveScenario(const Scenario& scenario, const QString& path);

} // namespace ringscope
