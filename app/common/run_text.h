#pragma once

#include "app/common/step_text.h"
#include "core/traffic/figures.h"

namespace ringscope {

// A simulated run in words.
class RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)

public:
    static Explanation describe(const Run& run, const Figures& figures);
    // How the second run differs from the first.
    // What a contrast with another run would leave unsaid; empty if nothing.
    static QString reservations(const Run& run, const Figures& figures);
    static Explanation contrast(const Figures& before, const Figures& after);
    // The same, in one piece.
    static QString verdict(const Figures& before, const Figures& after);

    static QString outcome(Outcome outcome);
    static QString mark(const Mark& mark, const Run& run);
    static QString seconds(double seconds);

private:
    static QString backend(const Run& run, const Figures& figures);
    static QStringList rollout(const Run& run, const Figures& figures);
    static QString errors(const Tally& total);
    static QString busiest(const Figures& figures);
    static QString recovery(const Figures& before, const Figures& after);
    static QString change(Figure figure, const Figures& before, const Figures& after);
};

} // namespace ringscope
