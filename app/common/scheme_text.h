#pragma once

#include "core/analysis/evaluator.h"
#include "core/placement/scheme.h"

#include <QCoreApplication>
#include <QStringList>

namespace ringscope {

// What each scheme is, what it cannot do, and how it fared.
class SchemeText {
    Q_DECLARE_TR_FUNCTIONS(SchemeText)

public:
    static QString title(const Scheme& scheme);
    // How it finds a key's node, in a sentence or two.
    static QString rule(const State& state);
    // What it lacks; empty if nothing.
    static QString limits(const Scheme& scheme);
    // What one of those limits did to this change; empty if none came into it.
    static QString consequence(const Transition& transition);
    // Why a real system gives a key no node.
    static QString unplaced(const Scheme& scheme);
    // What a real system's placement here cannot be sure of; empty if nothing.
    static QString caveat(const Cluster& cluster);
    static QString parameterTitle(std::string_view parameter);

    // A table with a row for each scheme. The first `textColumns` are words, and the rest numbers.
    static constexpr qsizetype textColumns = 4;
    static QStringList comparisonHeadings();
    static QStringList comparisonRow(const Transition& transition, double lookupNanoseconds,
                                     bool sampled = false);
};

} // namespace ringscope
