#include "core/learn/facts.h"

#include "core/analysis/hot_range.h"
#include "core/base/named_table.h"
#include "core/learn/lesson.h"
#include "core/placement/ring.h"
#include "core/traffic/simulate.h"
#include "core/tune/luck.h"

#include <charconv>

namespace ringscope {
namespace {

using enum Fact::Kind;

template <typename Signature>
struct Row {
    std::string_view name;
    Signature* compute;
};

Fact count(auto number) {
    return {.kind = Count, .number = static_cast<double>(number)};
}

Fact words(std::string text) {
    return {.kind = Fact::Kind::Words, .text = std::move(text)};
}

Fact namesOf(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    return words(commaList(nodes, [&](NodeId node) { return cluster.name(node); }));
}

Fact keyShare(const State& state, NodeId node) {
    return {Share, state.load.amount(node, Measure::Keys) / std::max(1.0, state.load.total(Measure::Keys))};
}

NodeId busiest(const State& state) {
    return state.load.peak(Measure::Keys).node;
}

NodeId idlest(const State& state) {
    const std::vector<Node>& nodes = state.cluster.nodes;
    const auto found = std::ranges::min_element(nodes, {}, [&](const Node& node) {
        return node.takesKeys() ? state.load.ratio(node.id, Measure::Keys) : unlimited;
    });
    return found == nodes.end() ? NodeId::None : found->id;
}

std::size_t pointCount(const State& state, bool distinct) {
    const Ring* ring = state.placement->ring();
    std::size_t points = 0;
    for (std::size_t index = 0; ring != nullptr && index < ring->size(); ++index) {
        points += !distinct || index == 0 || ring->arcs()[index].end != ring->arcs()[index - 1].end ? 1 : 0;
    }
    return points;
}

Fact zones(const State& state) {
    std::map<std::string, std::vector<NodeId>> members;
    for (const Node& node : state.cluster.nodes) {
        members[node.zone].push_back(node.id);
    }
    members.erase("");
    return words(commaList(members, [&](const auto& zone) {
        return zone.first + " (" + namesOf(state.cluster, zone.second).text + ")";
    }));
}

constexpr auto ofState = std::to_array<Row<Fact(const State&)>>({
    {"nodes",
     [](const State& state) { return count(std::ranges::count_if(state.cluster.nodes, &Node::takesKeys)); }},
    {"keys", [](const State& state) { return count(state.load.keys); }},
    {"points", [](const State& state) { return count(pointCount(state, false)); }},
    {"distinct_points", [](const State& state) { return count(pointCount(state, true)); }},
    {"vnodes", [](const State& state) { return count(state.cluster.placement.vnodes); }},
    {"replica_count", [](const State& state) { return count(state.cluster.placement.replicas); }},
    {"slots", [](const State& state) { return count(state.cluster.placement.slotCount); }},
    {"last_position",
     [](const State& state) { return words(std::to_string(state.keys->hash().space.last)); }},
    {"zones", zones},
    {"peak", [](const State& state) { return Fact{Ratio, state.load.peak(Measure::Keys).ratio}; }},
    {"range_peak", [](const State& state) { return Fact{Ratio, state.load.peak(Measure::HashSpace).ratio}; }},
    {"typical_peak",
     [](const State& state) {
         return Fact{Ratio, luckAt(state.cluster, state.cluster.placement.vnodes).peak.median};
     }},
    {"busiest", [](const State& state) { return words(state.cluster.name(busiest(state))); }},
    {"busiest_share", [](const State& state) { return keyShare(state, busiest(state)); }},
    {"idlest", [](const State& state) { return words(state.cluster.name(idlest(state))); }},
    {"idlest_share", [](const State& state) { return keyShare(state, idlest(state)); }},
    {"fair_share",
     [](const State& state) { return Fact{Share, state.load.nodes[busiest(state)].fairShare}; }},
    {"hot_range_node",
     [](const State& state) {
         return words(state.cluster.name(hotRangeOf(state).value_or(HotRange{}).node));
     }},
    {"hot_range_share",
     [](const State& state) { return Fact{Share, hotRangeOf(state).value_or(HotRange{}).share}; }},
});

constexpr auto ofNode = std::to_array<Row<Fact(const State&, const Node&)>>({
    {"keys_on", [](const State& state, const Node& node) { return count(state.load.nodes[node.id].keys); }},
    {"share", [](const State& state, const Node& node) { return keyShare(state, node.id); }},
    {"range_share",
     [](const State& state, const Node& node) { return Fact{Share, state.load.nodes[node.id].share}; }},
    {"due",
     [](const State& state, const Node& node) { return Fact{Share, state.load.nodes[node.id].fairShare}; }},
    {"points_of",
     [](const State& state, const Node& node) { return count(state.load.nodes[node.id].points); }},
    {"weight", [](const State& /*state*/, const Node& node) { return Fact{Number, node.weight}; }},
    {"position",
     [](const State& /*state*/, const Node& node) {
         return words(commaList(node.positions.value_or(std::vector<Hash>{}),
                                [](Hash each) { return std::to_string(each); }));
     }},
});

constexpr auto ofKey = std::to_array<Row<Fact(const State&, const Lookup&)>>({
    {"hash", [](const State& /*state*/, const Lookup& lookup) { return words(std::to_string(lookup.hash)); }},
    {"owner",
     [](const State& state, const Lookup& lookup) {
         return words(state.cluster.name(lookup.nodes.empty() ? NodeId::None : lookup.nodes.front()));
     }},
    {"replicas",
     [](const State& state, const Lookup& lookup) { return namesOf(state.cluster, lookup.nodes); }},
    {"remainder",
     [](const State& /*state*/, const Lookup& lookup) {
         const auto* division = std::get_if<Remainder>(&lookup.working);
         return division != nullptr ? count(division->remainder) : words({});
     }},
});

Fact movedRanges(const Transition& step) {
    constexpr std::size_t mostListed = 6;
    const std::span<const MovedRange> ranges = step.migration.ranges;
    return words(commaList(ranges.first(std::min(mostListed, ranges.size())),
                           [&](const MovedRange& range) {
                               return "(" +
                                      std::to_string(step.after.keys->hash().space.before(range.first)) +
                                      ", " + std::to_string(range.last) + "]";
                           }) +
                 (ranges.size() > mostListed ? ", …" : ""));
}

constexpr auto ofStep = std::to_array<Row<Fact(const Transition&)>>({
    {"moved_keys", [](const Transition& step) { return count(step.migration.movedKeys); }},
    {"moved_share", [](const Transition& step) { return Fact{Share, step.movedFraction()}; }},
    {"stayed_share", [](const Transition& step) { return Fact{Share, 1 - step.movedFraction()}; }},
    {"even_share", [](const Transition& step) { return Fact{Share, step.migration.evenShare}; }},
    {"modulo_share",
     [](const Transition& step) {
         return Fact{Share, contrastWithModulo(step.before, step.after).fraction()};
     }},
    {"needless_keys", [](const Transition& step) { return count(step.migration.needlessKeys); }},
    {"moved_range", movedRanges},
    {"heirs", [](const Transition& step) { return namesOf(step.after.cluster, heirsOf(step)); }},
    {"heir_count", [](const Transition& step) { return count(heirsOf(step).size()); }},
    {"givers", [](const Transition& step) { return namesOf(step.after.cluster, giversOf(step)); }},
});

HotKey hottestOf(const Run& run) {
    const std::vector<HotKey>& hottest = run.frameAt(run.end).hottest;
    return hottest.empty() ? HotKey{.key = 0, .requests = 0} : hottest.front();
}

// `normal` is the backend's usual load in the run that the beat is held against.
constexpr auto ofRuns = std::to_array<Row<Fact(const Run&, const Figures&, double normal)>>({
    {"rate", [](const Run& run, const Figures&, double) { return count(run.scenario.traffic.rate); }},
    {"backend_capacity",
     [](const Run& run, const Figures&, double) { return count(run.scenario.traffic.backendCapacity); }},
    {"normal_reads", [](const Run&, const Figures&, double normal) { return count(normal); }},
    {"peak_reads", [](const Run&, const Figures& all, double) { return count(all[Figure::PeakBackend]); }},
    {"peak_backend",
     [](const Run&, const Figures& all, double normal) {
         return Fact{Ratio, all[Figure::PeakBackend] / std::max(1.0, normal)};
     }},
    {"lowest_hit_ratio",
     [](const Run&, const Figures& all, double) { return Fact{Share, all.lowestHitRatio}; }},
    {"busiest_use",
     [](const Run&, const Figures& all, double) {
         return Fact{all.againstCapacity ? Share : Count, all[Figure::BusiestNode]};
     }},
    {"errors", [](const Run&, const Figures& all, double) { return count(all[Figure::Errors]); }},
    {"crashes", [](const Run&, const Figures& all, double) { return count(all[Figure::Crashes]); }},
    {"stale_reads", [](const Run&, const Figures& all, double) { return count(all[Figure::StaleReads]); }},
    {"recovery", [](const Run&, const Figures& all, double) { return Fact{Seconds, all[Figure::Recovery]}; }},
    {"copied", [](const Run&, const Figures& all, double) { return Fact{Bytes, all.bytesCopied}; }},
    {"copy_time",
     [](const Run&, const Figures& all, double) { return Fact{Seconds, all[Figure::CopyTime]}; }},
    {"hot_key", [](const Run& run, const Figures&,
                   double) { return words(run.scenario.keys.set->text(hottestOf(run).key)); }},
    {"hot_owner", [](const Run& run, const Figures&,
                     double) { return words(run.scenario.start.name(hottestOf(run).owner)); }},
    {"hot_share", [](const Run& run, const Figures&,
                     double) { return Fact{Share, hottestOf(run).requests / run.scenario.traffic.rate}; }},
});

std::vector<NodeId> endsOf(const Migration& migration, NodeId Flow::* ofFlow, NodeId MovedRange::* ofRange) {
    std::set<NodeId> nodes;
    for (const Flow& flow : migration.flows) {
        nodes.insert(flow.*ofFlow);
    }
    for (const MovedRange& range : migration.ranges) {
        nodes.insert(range.*ofRange);
    }
    nodes.erase(NodeId::None);
    return {nodes.begin(), nodes.end()};
}

} // namespace

std::vector<NodeId> heirsOf(const Transition& transition) {
    return endsOf(transition.migration, &Flow::to, &MovedRange::to);
}

std::vector<NodeId> giversOf(const Transition& transition) {
    return endsOf(transition.migration, &Flow::from, &MovedRange::from);
}

Facts::Facts(const Scenario& scenario, const Transition& transition, const Beat& beat, Work work)
    : scenario_(scenario), transition_(transition), beat_(beat), work_(std::move(work)) {}

const Facts::Played& Facts::played(const std::set<Remedy>& remedies) {
    if (!runs_.contains(remedies)) {
        Run run = simulate(withRemedies(scenario_, remedies), work_);
        const Figures figures(run);
        runs_.emplace(remedies, Played{.run = std::move(run), .figures = figures});
    }
    return runs_.at(remedies);
}

std::optional<Fact> Facts::ofRun(std::string_view name, const std::set<Remedy>& remedies) {
    const auto* row = findNamed(ofRuns, name);
    if (row == nullptr) {
        return std::nullopt;
    }
    const Played& own = played(remedies);
    return row->compute(own.run, own.figures, played({}).figures.normalBackend.value_or(0));
}

std::optional<Fact> Facts::find(std::string_view name) {
    constexpr std::string_view suffix = "_before";
    const std::size_t colon = name.find(':');
    const std::string_view argument = colon == std::string_view::npos ? "" : name.substr(colon + 1);
    name = name.substr(0, colon);
    const bool earlier = name.ends_with(suffix);
    name.remove_suffix(earlier ? suffix.size() : 0);
    const State& state = earlier ? transition_.before : transition_.after;
    if (colon != std::string_view::npos) {
        if (const auto* row = findNamed(ofKey, name)) {
            return row->compute(
                state, state.placement->lookUp(state.key(argument), state.cluster.placement.replicas));
        }
        const auto* row = findNamed(ofNode, name);
        const Node* node = state.cluster.find(state.cluster.roster->find(argument));
        return row != nullptr && node != nullptr ? std::optional(row->compute(state, *node)) : std::nullopt;
    }
    if (const auto* row = findNamed(ofState, name)) {
        return row->compute(state);
    }
    if (const auto* row = findNamed(ofStep, name); row != nullptr && !earlier) {
        return row->compute(transition_);
    }
    return ofRun(name, earlier ? beat_.against : beat_.remedies);
}

std::optional<bool> Facts::holds(std::string_view condition) {
    const auto side = [&](std::string_view text) -> std::optional<Fact> {
        double number = 0;
        const char* const end = std::to_address(text.end());
        if (const auto read = std::from_chars(std::to_address(text.begin()), end, number);
            read.ec == std::errc{} && read.ptr == end) {
            return Fact{Number, number};
        }
        const bool isNode = scenario_.start.roster->find(text) != NodeId::None;
        return isNode ? words(std::string(text)) : find(text);
    };
    for (const std::string_view sign : {" < ", " > ", " = "}) {
        const std::size_t at = condition.find(sign);
        if (at == std::string_view::npos) {
            continue;
        }
        const std::optional<Fact> left = side(condition.substr(0, at));
        const std::optional<Fact> right = side(condition.substr(at + sign.size()));
        if (!left || !right) {
            break;
        }
        const auto order = std::pair(left->number, left->text) <=> std::pair(right->number, right->text);
        return sign[1] == '=' ? order == 0 : order != 0 && (order < 0) == (sign[1] == '<');
    }
    return std::nullopt;
}

std::vector<std::string> Facts::names() {
    std::vector<std::string> all;
    const auto add = [&](const auto& table, const char* argument) {
        for (const auto& row : table) {
            all.push_back(std::string(row.name) + argument);
        }
    };
    add(ofStep, "");
    add(ofState, "");
    add(ofNode, ":node");
    add(ofKey, ":key");
    add(ofRuns, "");
    return all;
}

} // namespace ringscope
