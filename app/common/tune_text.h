#pragma once

#include "app/common/step_text.h"
#include "core/tune/advice.h"
#include "core/tune/costs.h"
#include "core/tune/hash_quality.h"
#include "core/tune/imbalance.h"

#include <QStringList>

namespace ringscope {

// What a cluster costs at one setting of its knob.
struct TuneCosts {
    std::size_t setting;
    // In the order of TuneText::costHeadings().
    QStringList cells;
};

// Tuning, in words.
class TuneText {
    Q_DECLARE_TR_FUNCTIONS(TuneText)

public:
    static QString knob(const Cluster& cluster);
    // The lines that give a real system this cluster's setting; empty if there are none.
    static QString configuration(const Cluster& cluster);
    static Explanation advice(const Advice& advice, const Cluster& cluster, double targetPeak);

    static QStringList costHeadings();
    // `retune` goes from the cluster as it is to the ring in question.
    static TuneCosts costs(const Transition& retune, const Work& work = {});

    // One for each of the three causes.
    static std::vector<Explanation> causes(const State& state);

    static QStringList hashHeadings();
    static QStringList hashRow(const HashQuality& quality);

private:
    static Explanation systemAdvice(const Advice& advice, const Cluster& cluster, double targetPeak);
};

} // namespace ringscope
