#pragma once

#include "core/analysis/evaluator.h"

namespace ringscope {

// One fault of a cluster or of a change to it, with its size. The programs put it into words.
struct Finding {
    // A comment says what the kind fills in.
    enum class Kind : std::uint8_t {
        Unmodelled,
        Unplaced,          // size: of the hash space
        TooManyServers,    // count
        NoPoints,          // nodes
        LabelsCollide,     // nodes, text: a shared label, count: distinct points, total
        PointsCollide,     // nodes: the winner and the loser, text: the position, count
        WeakPointHash,     // nodes, size: peak, usual: the peak under a good hash
        UnevenRanges,      // nodes, size: peak
        NarrowKeyHash,     // nodes, size: its part of the hashes that occur
        HeirTakesAll,      // nodes: the failed one and its heir, size: inherited, usual: the new peak
        ReplicasShareHost, // nodes, text: the host, size: of the keys
        ManyTokens,        // size: of the pairs of nodes, count: replicas
        PointsRounded,     // nodes, count: its points, total: those of exact arithmetic
        IdsFollowTheFile,  // nodes, size: moved if the first is deleted, usual: its own share
        KeysClump,         // nodes, size: its part of the keys, usual: of the hash space
        HotKey,            // nodes, text: the key, size: of the requests, usual: its node's load ratio
        FewKeys,           // count, size: the peak by chance
        // Of a change. nodes: those left alone, count and total: the points of the first before and after,
        // size: moved, usual: moved needlessly.
        ReweightingDisturbs,
        RoundingDisturbs,
        RingSizeShared,
        Renumbered,
        MiddleRemoved,
        LabelsDiffer, // nodes: one of them, text and otherText: its two labels
        PlacedAfresh,
        NeedlessMoves,
    };

    Kind kind;
    std::vector<NodeId> nodes{};
    double size = 0;
    double usual = 0;
    std::size_t count = 0;
    std::size_t total = 0;
    std::string text{};
    std::string otherText{};
};

using Findings = std::vector<Finding>;

// Those of the cluster itself and, unless they are stand-ins, of its keys.
Findings findingsOf(State state, const KeySource& keys, const Work& work = {});

// Those of the change alone.
Findings findingsOf(const Transition& transition);

// The parts of the first, each in the file of its name.
void checkPoints(const State& state, Findings& findings, const Work& work);
void checkAvailability(const State& state, Findings& findings, const Work& work);
void checkSystemTraps(const State& state, Findings& findings, const Work& work);
void checkKeys(const State& state, Findings& findings);

// The text that was hashed for a point; nothing if none was.
std::optional<std::string> labelOfPoint(const Cluster& cluster, const Node& node, std::uint32_t number);

// A node with more than this, over its fair share, is worth a finding.
inline constexpr double tolerablePeak = 1.5;

// Of a kind that is not known, or clearly worse than it was.
bool isNews(const Finding& finding, const Findings& known);

inline bool has(const Findings& findings, Finding::Kind kind) {
    return std::ranges::count(findings, kind, &Finding::kind) > 0;
}

} // namespace ringscope
