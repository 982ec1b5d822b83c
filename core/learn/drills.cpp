#include "core/learn/drills.h"

#include "core/analysis/evaluator.h"
#include "core/base/named_table.h"
#include "core/base/problem.h"
#include "core/hash/mix.h"
#include "core/placement/scheme.h"
#include "core/scenario/edits.h"
#include "core/tune/luck.h"

#include <array>

namespace ringscope {
namespace {

class Maker {
public:
    explicit Maker(std::uint64_t seed) : seed_(mix64(seed)) {}

    Scenario make(DrillKind kind, std::string_view topic) && {
        beat_.topic = topic;
        switch (kind) {
        case DrillKind::Owner:
            owner();
            break;
        case DrillKind::Range:
            range();
            break;
        case DrillKind::Heirs:
            heirs();
            break;
        case DrillKind::Replicas:
            replicas();
            break;
        case DrillKind::ModuloShare:
        case DrillKind::RingShare:
            growth(kind == DrillKind::ModuloShare ? "modulo" : "ring");
            break;
        case DrillKind::Peak:
            unevenRing(between(6, 12), 1.8);
            beat_.ask = {.kind = Ask::Kind::Estimate, .of = "peak"};
            break;
        case DrillKind::VnodeCount:
            vnodeCount();
            break;
        case DrillKind::MoreVnodes:
            cluster(between(3, 9), oneOf<std::size_t>({20, 40, 50, 100}));
            estimate({.placement = {.vnodes = scenario_.start.placement.vnodes * between(2, 3)}});
            break;
        case DrillKind::OtherLabels:
            cluster(between(3, 9), 100);
            estimate({.placement = {.label = "{name}:11211#{i}"}});
            break;
        case DrillKind::Diagnosis:
            diagnosis(topic);
            break;
        }
        beatsAt(scenario_, beat_.view == Beat::View::Traffic ? 0 : scenario_.steps.size()).push_back(beat_);
        return std::move(scenario_);
    }

private:
    std::size_t between(std::size_t least, std::size_t most) {
        return least + rehash(seed_, draws_++) % (most - least + 1);
    }

    template <typename Value>
    Value oneOf(std::initializer_list<Value> values) {
        return std::data(values)[between(0, values.size() - 1)];
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t index = 1; index < items.size(); ++index) {
            std::swap(items[index], items[between(0, index)]);
        }
    }

    Node enrol(const std::string& name) {
        Node node;
        changeRoster(scenario_, [&](Roster& roster) { node.id = roster.enrol(name); });
        return node;
    }

    Node nextNumbered() { return enrol(prefix_ + std::to_string(number_++)); }

    // Nodes A, B, ... on the toy ring, with their points far enough apart to tell by eye.
    void toyRing(std::size_t nodes, std::size_t pointsEach) {
        scenario_.start.placement.hash = findNamed(hashFunctions(), "toy");
        const std::size_t count = nodes * pointsEach;
        const std::size_t pitch = 60 / count;
        std::vector<Hash> positions;
        positions.reserve(count);
        for (std::size_t index = 0; index < count; ++index) {
            positions.push_back(10 * (index * pitch + between(2, std::max<std::size_t>(2, pitch - 3))));
        }
        shuffle(positions);
        for (std::size_t index = 0; index < nodes; ++index) {
            Node node = enrol(std::string(1, static_cast<char>('A' + index)));
            const auto own = std::span(positions).subspan(index * pointsEach, pointsEach);
            node.positions = std::vector(own.begin(), own.end());
            scenario_.start.nodes.push_back(node);
        }
        points_ = positions;
    }

    [[nodiscard]] Hash clearance(Hash position) const {
        Hash least = 600;
        for (const Hash point : points_) {
            const Hash apart = point > position ? point - position : position - point;
            least = std::min({least, apart, 600 - apart});
        }
        return least;
    }

    void toyKeys(std::size_t count) {
        std::vector<std::string> keys;
        while (keys.size() < count) {
            const std::string key = oneOf<std::string>({"user:", "cart:", "order:", "item:", "post:"}) +
                                    std::to_string(between(1, 999));
            if (const Hash hash = (*scenario_.start.placement.hash)(key); clearance(hash) >= 12) {
                keys.push_back(key);
                points_.push_back(hash);
            }
        }
        scenario_.keys = KeySource::list(std::vector<std::string_view>(keys.begin(), keys.end()));
    }

    void askOfKey(Ask::Kind kind) {
        toyKeys(1);
        beat_.ask = {.kind = kind, .of = scenario_.keys.set->text(0)};
    }

    void owner() {
        toyRing(between(3, 4), oneOf<std::size_t>({1, 1, 2}));
        askOfKey(Ask::Kind::Owner);
    }

    void range() {
        toyRing(between(3, 4), 1);
        Node node = enrol(std::string(1, static_cast<char>('A' + scenario_.start.nodes.size())));
        Hash position = points_.front();
        while (clearance(position) < 40) {
            position = 10 * between(1, 59);
        }
        node.positions = std::vector{position};
        points_.push_back(position);
        scenario_.steps.push_back({.add = {node}});
        toyKeys(5);
        beat_.ask.kind = Ask::Kind::Range;
    }

    void heirs() {
        toyRing(4, between(1, 2));
        toyKeys(5);
        scenario_.steps.push_back({.remove = {scenario_.start.nodes[between(0, 3)].id}});
        beat_.ask.kind = Ask::Kind::Heirs;
    }

    void replicas() {
        toyRing(4, 2);
        scenario_.start.placement.replicas = between(2, 3);
        for (std::size_t index = 0, zoned = between(0, 2); zoned == 0 && index < 4; ++index) {
            scenario_.start.nodes[index].zone = index < 2 ? "east" : "west";
            scenario_.start.placement.replicas = 2;
        }
        askOfKey(Ask::Kind::Replicas);
    }

    void cluster(std::size_t nodes, std::size_t vnodes) {
        scenario_ = {.start = {}, .steps = {}, .keys = KeySource::pattern("user:{}", 6'000)};
        prefix_ = oneOf<std::string>({"cache-", "node-", "db-", "shard-", "redis-", "mc-"});
        number_ = 1 + 10 * between(0, 7);
        scenario_.start.placement.vnodes = vnodes;
        for (std::size_t index = 0; index < nodes; ++index) {
            scenario_.start.nodes.push_back(nextNumbered());
        }
    }

    void unevenRing(std::size_t nodes, double leastPeak) {
        do {
            cluster(nodes, 1);
            scenario_.start.placement.label = "{name}#{i}-" + std::to_string(between(1, 999));
        } while (Evaluator().state(scenario_, 0).load.peak(Measure::Keys).ratio < leastPeak);
    }

    void estimate(Step step) {
        scenario_.steps.push_back(std::move(step));
        beat_.ask = {.kind = Ask::Kind::Estimate, .of = "moved_share"};
    }

    void growth(std::string_view scheme) {
        const std::size_t nodes = between(2, 9);
        cluster(nodes, 160);
        scenario_.start.placement.scheme = &schemeNamed(scheme);
        Step step;
        for (auto joining = oneOf<std::size_t>({1, 1, 1, 2, nodes}); joining > 0; --joining) {
            step.add.push_back(nextNumbered());
        }
        estimate(step);
    }

    void vnodeCount() {
        cluster(between(5, 24), 1);
        const double target = oneOf({1.12, 1.15, 1.4, 1.5, 2.5});
        beat_.ask = {.kind = Ask::Kind::Choice, .of = shown(target)};
        for (const std::size_t count : {1, 10, 100, 1'000, 10'000}) {
            const bool found = !scenario_.steps.empty();
            const bool right = !found && (count == 10'000 || usuallyMeets(scenario_.start, count, target));
            beat_.ask.options.push_back({.text = {{"", std::to_string(count)}},
                                         .right = right,
                                         .slip = found ? Slip::MoreVnodesAreFree : Slip::TooFewVnodes});
            if (right) {
                scenario_.steps.push_back({.placement = {.vnodes = count}});
            }
        }
    }

    // The first remedy is the one that the fault calls for.
    void offer(const char* figure, std::vector<Remedy> remedies) {
        beat_.remedies = {remedies.front()};
        shuffle(remedies);
        beat_.ask = {.kind = Ask::Kind::Remedy, .of = figure, .remedies = std::move(remedies)};
    }

    void diagnosis(std::string_view topic) {
        using enum Remedy;
        const std::size_t nodes = between(4, 6);
        if (topic == "virtual-nodes") {
            unevenRing(nodes, 1.9);
        } else {
            cluster(nodes, 100);
        }
        const auto event = static_cast<double>(between(8, 14));
        const NodeId chosen = scenario_.start.nodes[between(0, nodes - 1)].id;
        Traffic& traffic = scenario_.traffic;
        traffic = {.workload = Workload::Uniform,
                   .warm = true,
                   .rate = 500.0 * static_cast<double>(nodes),
                   .hotAt = event,
                   .writeShare = 0.03,
                   .seconds = 45,
                   .nodeCapacity = 800,
                   .backendLatencyMs = 5,
                   .hotCopies = 4,
                   .vnodes = 500};
        beat_.view = Beat::View::Traffic;
        if (topic == "hot-keys") {
            traffic.workload = Workload::HotKey;
            traffic.zipf = 0.3;
            traffic.writeShare = 0;
            offer("errors", {HotCopies, VirtualNodes, Coalescing, Replicas});
        } else if (topic == "weights") {
            traffic.capacities[chosen] = 250;
            offer("errors", {Weights, VirtualNodes, HotCopies, Coalescing});
        } else if (topic == "virtual-nodes") {
            offer("errors", {VirtualNodes, HotCopies, Replicas, Coalescing});
        } else if (topic == "miss-storm") {
            scenario_.start.placement.scheme = &schemeNamed("modulo");
            scenario_.steps.push_back({.add = {nextNumbered()}, .at = event});
            offer("peak_reads", {Ring, SpareCapacity, HotCopies, Expiry});
        } else if (between(0, 1) == 0) {
            traffic.noticeAfter = 20;
            scenario_.steps.push_back({.fail = {chosen}, .at = event});
            offer("errors", {HealthChecks, VirtualNodes, SpareCapacity, Coalescing});
        } else {
            scenario_.steps = {{.fail = {chosen}, .at = event}, {.recover = {chosen}, .at = event + 15}};
            offer("stale_reads", {FlushOnReturn, VirtualNodes, SpareCapacity, Coalescing});
        }
    }

    Hash seed_;
    std::uint64_t draws_ = 0;
    Scenario scenario_;
    Beat beat_;
    std::vector<Hash> points_;
    std::string prefix_;
    std::size_t number_ = 1;
};

} // namespace

std::vector<std::string_view> topicsOf(DrillKind kind) {
    switch (kind) {
    case DrillKind::Owner:
        return {"ring"};
    case DrillKind::Range:
    case DrillKind::RingShare:
        return {"adding"};
    case DrillKind::Heirs:
        return {"removing"};
    case DrillKind::Replicas:
        return {"replicas"};
    case DrillKind::ModuloShare:
        return {"modulo"};
    case DrillKind::Peak:
    case DrillKind::VnodeCount:
    case DrillKind::MoreVnodes:
        return {"virtual-nodes"};
    case DrillKind::OtherLabels:
        return {"hash-quality"};
    case DrillKind::Diagnosis:
        break;
    }
    return {"virtual-nodes", "weights", "replicas", "miss-storm", "hot-keys"};
}

Scenario makeDrill(DrillKind kind, std::string_view topic, std::uint64_t seed) {
    return Maker(seed).make(kind, topic);
}

} // namespace ringscope
