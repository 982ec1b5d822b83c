#include "core/traffic/router.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/placement/ring.h"
#include "core/placement/scheme.h"
#include "core/traffic/remedies.h"

#include <array>
#include <numeric>

namespace ringscope {

Router::Router(const Scenario& scenario, std::size_t keyCount) : keys_(scenario.keys.set) {
    PlacementSettings settings = scenario.start.placement;
    const auto widen = [&] {
        const PlacementSettings used = remedied(settings, scenario.traffic);
        width_ = std::max(
            width_, used.scheme->hasReplicas ? std::min(used.replicas, scenario.start.idCount() - 1) : 1);
    };
    widen();
    for (const Step& step : scenario.steps) {
        settings = merged(settings, step.placement);
        widen();
    }
    if (keyCount * width_ > limits::heldValues) {
        throw Problem(Fault::TooManyValues, {.field = "placement.replicas"});
    }
    nodes_.assign(keyCount * width_, unrouted);
}

void Router::follow(const Cluster& cluster, const Work& work) {
    settings_ = cluster.placement;
    if (index_ && &index_->hash() != settings_.hash) {
        index_.reset();
    }
    if (!index_ && settings_.scheme->needsKeys) {
        index_ = std::make_shared<const KeyIndex>(keys_, *settings_.hash, work);
    }
    placement_ = buildPlacement({.cluster = cluster,
                                 .keys = index_,
                                 .similar = placement_.get(),
                                 .previous = placement_.get(),
                                 .work = work});
    if (std::exchange(complete_, false)) {
        std::ranges::fill(nodes_, unrouted);
    }
    for (const KeyId key : routed_) {
        nodes_[key * width_] = unrouted;
    }
    routed_.clear();
}

void Router::prepare(std::span<const KeyId> keys) {
    if (complete_) {
        return;
    }
    for (const KeyId key : keys) {
        prefetch(key);
    }
    const std::size_t known = routed_.size();
    for (const KeyId key : keys) {
        if (NodeId& owner = nodes_[key * width_]; owner == unrouted) {
            owner = NodeId::None;
            routed_.push_back(key);
        }
    }
    if (routed_.size() > known) {
        route(std::span(routed_).subspan(known));
    }
}

void Router::completeIfItPays(const Work& work) {
    // About how much quicker a ring routes keys in a row than a few here and there.
    constexpr std::size_t gain = 6;
    if (!complete_ && width_ == 1 && placement_->ring() != nullptr && routed_.size() * gain > nodes_.size()) {
        forEachKeyBatch(nodes_.size(), work, [&](std::span<const KeyId> keys) { route(keys); });
        complete_ = true;
    }
}

void Router::writeTexts(std::span<const KeyId> keys) {
    texts_.bytes.clear();
    texts_.ends.clear();
    // Keys in a row are much quicker to write together.
    for (std::size_t first = 0, end = 1; first < keys.size(); first = end++) {
        while (end < keys.size() && keys[end] == keys[end - 1] + 1) {
            ++end;
        }
        for (const std::string_view text : keys_->keys(keys[first], end - first, text_)) {
            texts_.append(text);
        }
    }
    text_.texts.resize(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index) {
        text_.texts[index] = texts_.text(index);
    }
}

// Routing in batches makes a ring build tables, which a stage of a rollout may never pay back.
bool Router::batchesPay() const {
    constexpr std::size_t pointsPerSearch = 16;
    return placement_->ring() == nullptr || routed_.size() * pointsPerSearch >= placement_->ring()->size();
}

void Router::route(std::span<const KeyId> keys) {
    writeTexts(keys);
    std::array<Hash, batchSize> hashes; // NOLINT(*-member-init): most batches hold a few keys
    settings_.hash->hashAll(text_.texts, hashes.data());
    if (width_ == 1 && !batchesPay()) {
        for (std::size_t index = 0; index < keys.size(); ++index) {
            nodes_[keys[index]] = placement_->ownerAt({.hash = hashes[index], .text = text_.texts[index]});
        }
        return;
    }
    if (width_ == 1) {
        std::array<NodeId, batchSize> owners; // NOLINT(*-member-init): likewise
        placement_->route({.hashes = std::span(hashes).first(keys.size()), .texts = text_.texts},
                          owners.data());
        for (std::size_t index = 0; index < keys.size(); ++index) {
            nodes_[keys[index]] = owners[index];
        }
        return;
    }
    placement_->prefetchReplicas(std::span(hashes).first(keys.size()));
    for (std::size_t index = 0; index < keys.size(); ++index) {
        placement_->replicas({.hash = hashes[index], .text = text_.texts[index]},
                             std::min(settings_.replicas, width_), replicas_);
        replicas_.resize(width_, NodeId::None);
        std::ranges::copy(replicas_, &nodes_[keys[index] * width_]);
    }
}

void forEachKeyBatch(std::size_t count, const Work& work,
                     const std::function<void(std::span<const KeyId>)>& visit) {
    std::array<KeyId, batchSize> keys{};
    for (std::size_t first = 0; first < count; first += batchSize) {
        work.reach(static_cast<double>(first) / static_cast<double>(count));
        std::iota(keys.begin(), keys.end(), static_cast<KeyId>(first));
        visit(std::span(keys).first(std::min(batchSize, count - first)));
    }
}

} // namespace ringscope
