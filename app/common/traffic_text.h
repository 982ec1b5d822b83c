#pragma once

#include "core/scenario/traffic.h"

#include <QCoreApplication>
#include <QStringList>

namespace ringscope {

// Traffic's settings, remedies and assumptions in words.
class TrafficText {
    Q_DECLARE_TR_FUNCTIONS(TrafficText)

public:
    struct Described {
        QString title;
        QString about;
    };

    struct Setting {
        QString title;
        QString unit;       // "%" stands for a fraction that is shown times 100
        QString about = {}; // only where the title does not say it all
        QString whenUnlimited = {};
    };

    static QString workload(Workload workload);
    static Described remedy(Remedy remedy);
    static Setting setting(const TrafficNumber& number);
    static QStringList assumptions();
};

} // namespace ringscope
