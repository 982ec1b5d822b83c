#pragma once

#include "core/keys/key_index.h"
#include "core/placement/placement.h"
#include "core/scenario/schedule.h"
#include "core/traffic/clock.h"

namespace ringscope::obvious {

// A scenario's nodes through time, and where clients send each key.
class Fleet {
public:
    explicit Fleet(const Scenario& scenario);

    // In seconds, or `unlimited`.
    [[nodiscard]] double nextTime() const;
    // Makes the next change, and returns the nodes that it empties.
    std::vector<NodeId> advance();
    void setUp(NodeId node, bool up, double time);

    [[nodiscard]] const Cluster& planned() const { return planned_; }
    [[nodiscard]] const Cluster& believed() const { return believed_; }
    [[nodiscard]] bool isUp(NodeId node) const { return members_[node].up; }
    [[nodiscard]] double capacity(const Node& node) const;
    // The owner and its replicas, looked up afresh.
    [[nodiscard]] std::vector<NodeId> nodes(KeyId key) const;

private:
    struct Member {
        bool up = false;
        bool believedUp = false;
        double noticeAt = unlimited;
        // A rollout: the weight it began at, and the times of the rises to come.
        double rampFrom = 0;
        std::vector<double> rises{};
    };

    [[nodiscard]] double stages() const;
    [[nodiscard]] double fullWeight(const Node& node) const;
    [[nodiscard]] PlacementSettings settings() const;
    std::vector<NodeId> take(const Step& step, double time);
    void rollOut(const Step& step, double time);
    void believe();

    const Scenario& scenario_;
    const Traffic& traffic_;
    std::vector<double> stepTimes_;
    std::size_t nextStep_ = 1;
    PerNode<Member> members_;
    Cluster planned_;
    Cluster believed_;
    std::shared_ptr<const KeyIndex> index_;
    std::shared_ptr<const Placement> placement_;
};

} // namespace ringscope::obvious
