#pragma once

#include "core/scenario/scenario.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace ringscope {

struct Example {
    QString name; // of its file in resources/examples
    QString title;
    QString workspace{}; // the one to show it in, if it needs one

    [[nodiscard]] Scenario load() const;
};

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    // The application opens on the first.
    static std::vector<Example> all();
};

} // namespace ringscope
