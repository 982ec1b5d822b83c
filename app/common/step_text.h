#pragma once

#include "core/analysis/evaluator.h"

#include <QCoreApplication>
#include <QString>

namespace ringscope {

struct Explanation {
    QString headline;
    QString detail;
};

// Steps and their results in words.
class StepText {
    Q_DECLARE_TR_FUNCTIONS(StepText)

public:
    // A few words for a timeline or a menu: the step's own title, or what it does.
    static QString label(const Step& step, const Roster& roster);
    static QString label(const Scenario& scenario, std::size_t step);

    static Explanation explainStart(const State& state);
    static Explanation explain(const Transition& transition);

private:
    struct Action {
        QString label;   // "Add cache-e"
        QString subject; // "Adding cache-e"
    };

    static Action action(const Step& step, const Roster& roster);
    static Action placementAction(const PlacementChange& change);
    static QString outcome(const Transition& transition, const QString& subject);
    static QString mechanism(const Transition& transition);
    static QString ringMechanism(const Transition& transition);
    static QString comparison(const Transition& transition);
};

} // namespace ringscope
