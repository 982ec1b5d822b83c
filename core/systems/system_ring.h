#pragma once

#include "core/placement/ring_placement.h"
#include "core/systems/system.h"

namespace ringscope {

// Two nodes' points at one position.
struct Collision {
    PointId winner;
    PointId loser;
    Hash position;
};

// A real system's ring. Each makes its own points, and they share everything after that.
class SystemRing : public RingPlacement {
public:
    struct Rules {
        // How many points of failed nodes a key may pass before it has no node. At 0 their keys stay lost.
        std::size_t mostPassed = SIZE_MAX;
        bool ignoresFailure = false;
        bool placesEmptyKey = true;
    };

    // Of points at one position, the one that comes first in `points` takes the keys.
    SystemRing(const BuildInput& input, BigVector<Point> points, Rules rules,
               std::vector<Collision> dropped = {});
    // Keeps some of the points of `base`, which may be null. Sets the failures in `change` itself.
    SystemRing(const BuildInput& input, const Ring* base, RingChange change, Rules rules);

    void route(KeyBatch keys, NodeId* owners) const override;
    [[nodiscard]] NodeId ownerAt(Key key) const override;
    void replicas(Key key, std::size_t count, std::vector<NodeId>& nodes) const override;
    [[nodiscard]] Working explain(Key key, std::size_t replicaCount) const override;

    // Where the point of that index lies. Unless keys go to the nearest point, that is where its arc ends.
    [[nodiscard]] virtual Hash pointPosition(std::size_t index) const { return ring()->arcs()[index].end; }

    // Those of which the system keeps only the winner, so that they are not on the ring.
    [[nodiscard]] const std::vector<Collision>& dropped() const { return dropped_; }

private:
    [[nodiscard]] bool isUnplaced(std::string_view key) const;

    Rules rules_;
    std::vector<Collision> dropped_;
};

// Throws Problem if a system would make more points than the limit.
void checkPointCount(double points);

// Those of positive weight that are not backups, failed or not, in the order of the file.
std::vector<const Node*> primaries(const Cluster& cluster);

} // namespace ringscope
