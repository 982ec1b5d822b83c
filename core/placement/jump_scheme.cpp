#include "core/placement/jump_scheme.h"

#include "core/placement/placement.h"
#include "core/placement/scheme.h"

#include <array>

namespace ringscope {
namespace {

std::int64_t nextBucket(Hash& state, std::int64_t bucket) {
    state = state * 2'862'933'555'777'941'757U + 1;
    const double stride = 0x1p31 / static_cast<double>(static_cast<std::int64_t>(state >> 33U) + 1);
    return static_cast<std::int64_t>(static_cast<double>(bucket + 1) * stride);
}

class JumpPlacement final : public Placement {
public:
    explicit JumpPlacement(std::vector<NodeId> buckets) : buckets_(std::move(buckets)) {}

    // All keys jump together, and those that have landed drop out: the divisions then overlap, and no
    // branch depends on a hash.
    void route(KeyBatch keys, NodeId* owners) const override {
        struct Jumper {
            Hash state;
            std::uint32_t bucket;
            std::uint32_t key;
        };
        std::array<Jumper, batchSize> jumpers;
        for (std::uint32_t key = 0; key < keys.hashes.size(); ++key) {
            jumpers[key] = {.state = keys.hashes[key], .bucket = 0, .key = key};
        }
        const NodeId* const buckets = buckets_.data();
        const std::int64_t count = std::ssize(buckets_);
        for (std::size_t left = keys.hashes.size(); left > 0;) {
            std::size_t kept = 0;
            for (Jumper jumper : std::span(jumpers).first(left)) {
                owners[jumper.key] = buckets[jumper.bucket];
                const std::int64_t next = nextBucket(jumper.state, jumper.bucket);
                jumpers[kept] = {
                    .state = jumper.state, .bucket = static_cast<std::uint32_t>(next), .key = jumper.key};
                kept += static_cast<std::size_t>(next < count);
            }
            left = kept;
        }
    }

    [[nodiscard]] Working explain(Key key, std::size_t /*replicaCount*/) const override {
        return jumpsOf(key.hash, buckets_.size());
    }
    [[nodiscard]] std::size_t bytes() const override { return buckets_.size() * sizeof(NodeId); }
    [[nodiscard]] Mechanism mechanism() const override { return Buckets{buckets_}; }

private:
    std::vector<NodeId> buckets_;
};

std::shared_ptr<const Placement> build(const BuildInput& input) {
    return std::make_shared<const JumpPlacement>(idsOf(liveNodes(input.cluster)));
}

} // namespace

Jumps jumpsOf(Hash key, std::size_t bucketCount) {
    Jumps jumps{.buckets = {}, .beyond = 0, .bucketCount = bucketCount};
    while (jumps.beyond < bucketCount) {
        jumps.buckets.push_back(jumps.beyond);
        jumps.beyond = static_cast<std::size_t>(nextBucket(key, static_cast<std::int64_t>(jumps.beyond)));
    }
    return jumps;
}

Scheme jumpScheme() {
    return {.name = "jump", .minimal = Scheme::Minimal::LastNodeOnly, .build = build};
}

} // namespace ringscope
