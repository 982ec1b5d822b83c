#pragma once

#include "core/scenario/scenario.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace ringscope {

struct Example {
    QString name; // of its file in resources/examples
    QString title;

    [[nodiscard]] Scenario load() const;
};

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    // The application opens on the first.
    static std::vector<Example> all();
};

} // namespace ringscope
