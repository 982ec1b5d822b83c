#pragma once

#include "core/scenario/schedule.h"
#include "core/traffic/run.h"

namespace ringscope {

// The cluster through time: what the scenario plans, which nodes are really up, and what clients believe.
class Membership {
public:
    struct Change {
        std::vector<NodeId> emptied{}; // nodes that have lost what they held
        bool reroutes = false;
    };

    // Throws Problem if the remedies make a cluster that cannot be built.
    explicit Membership(const Scenario& scenario);

    // In seconds; `unlimited` when nothing more is due.
    [[nodiscard]] double nextTime() const;
    // Makes the next change. May throw likewise.
    Change advance();
    // Fails a node outside the scenario's plan.
    void crash(NodeId node, double time);

    // The machines, whose weights size their caches and capacities.
    [[nodiscard]] const Cluster& planned() const { return planned_; }
    // What clients route by.
    [[nodiscard]] const Cluster& routed() const { return routed_; }
    [[nodiscard]] const NodeFlags& up() const { return up_; }
    [[nodiscard]] bool isUp(NodeId node) const { return up_[node] != 0; }

    [[nodiscard]] const Scenario& routing() const { return routing_; }
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

private:
    // A weight on its way up, as fractions of the whole rise.
    struct Ramp {
        double from;
        double began;
        std::size_t stage = 0;
    };

    [[nodiscard]] double stepTime() const;
    [[nodiscard]] double nextStageTime(const Ramp& ramp) const;
    [[nodiscard]] double weightOf(const Node& node) const;
    [[nodiscard]] Cluster believed() const;
    void checkSteps();
    Change takeStep(double time);
    void startRamps(const Step& step, double time);
    void setUp(NodeId node, bool up, double time);
    void settleDue(double time);
    bool reroute(double time, const std::vector<NodeId>& removed);

    const Scenario& scenario_;
    const Traffic& traffic_;
    Schedule schedule_;
    std::size_t stages_;
    double unitCapacity_ = 0; // what weight 1 stands for, when weights follow capacity
    std::size_t stepsTaken_ = 0;
    Cluster planned_;
    Cluster routed_;
    NodeFlags up_;
    NodeFlags believedUp_;
    std::map<NodeId, double> notices_; // when clients will learn what has become of each
    std::map<NodeId, Ramp> ramps_;
    Scenario routing_;
    std::vector<Mark> marks_;
};

} // namespace ringscope
