#pragma once

#include "core/analysis/state.h"
#include "core/placement/scheme.h"

#include <QCoreApplication>
#include <QString>

namespace ringscope {

// What things are called.
class TermText {
    Q_DECLARE_TR_FUNCTIONS(TermText)

public:
    static QString node(const Cluster& cluster, NodeId node);
    // A node and its three loads, on a few lines.
    static QString load(const State& state, NodeId node);

    // A sentence; empty if no node has any load.
    static QString busiest(const State& state, Measure measure);

    static QString hash(const HashFunction& hash);
    static QString measure(Measure measure);
    static QString amount(double amount, Measure measure);
    static QString keys(std::size_t count);
    static QString requests(std::size_t count);
    static QString nodes(std::size_t count);
    static QString points(std::size_t count);
    static QString virtualNodes(std::size_t count);
};

} // namespace ringscope
