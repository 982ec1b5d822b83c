#include "core/traffic/tier.h"

namespace ringscope {
namespace {

constexpr double bytesPerMegabyte = 1e6;
// Requests win some of a link even against copying that nothing holds back.
constexpr double mostOfLink = 0.9;

// A store cannot refill from anywhere. A key is served by a node that holds it until it has been copied.
class StoreTier final : public Tier {
public:
    StoreTier(const Parts& parts, const Work& work)
        : parts_(parts),
          width_(parts.router.width()),
          link_(parts.traffic.linkMbPerSecond * bytesPerMegabyte),
          limit_(std::min(link_ * mostOfLink, parts.traffic.uses(Remedy::BandwidthLimit)
                                                  ? parts.traffic.copyMbPerSecond * bytesPerMegabyte
                                                  : unlimited)),
          holders_(parts.demand.keyCount() * width_, NodeId::None),
          up_(parts.membership.up()) {
        forEachKeyBatch(parts.run.scenario.keys.set->size(), work, [&](std::span<const KeyId> keys) {
            parts_.router.prepare(keys);
            std::ranges::for_each(keys, [&](KeyId key) { create(key); });
        });
    }

    void follow(const Membership::Change& change, const Work& work) override {
        if (!change.reroutes && up_ == parts_.membership.up()) {
            return;
        }
        up_ = parts_.membership.up();
        const std::map<Ends, Transfer> earlier = std::exchange(transfers_, {});
        forEachKeyBatch(parts_.demand.keyCount(), work, [&](std::span<const KeyId> keys) {
            parts_.router.prepare(keys);
            std::ranges::for_each(keys, [&](KeyId key) { plan(key); });
        });
        for (const auto& [ends, transfer] : earlier) {
            if (const auto next = transfers_.find(ends); next != transfers_.end()) {
                carryOn(transfer, next->second);
            }
        }
    }

    void startSecond(std::size_t /*second*/) override {
        if (transfers_.empty()) {
            return;
        }
        const std::size_t idCount = parts_.membership.planned().idCount();
        PerNode<double> sharing(idCount);
        for (const auto& [ends, transfer] : transfers_) {
            ++sharing[ends.first];
            ++sharing[ends.second];
        }
        PerNode<double> used(idCount);
        for (auto& [ends, transfer] : transfers_) {
            transfer.pace = limit_ / std::max(sharing[ends.first], sharing[ends.second]);
            transfer.allowance = std::min(transfer.pace, bytesLeft(transfer));
            used[ends.first] += transfer.allowance;
            used[ends.second] += transfer.allowance;
        }
        for (std::size_t index = 1; index < idCount; ++index) {
            parts_.machines.leave(nodeAt(index), 1 - used[nodeAt(index)] / link_);
        }
    }

    Answer serve(Tick now, std::span<const KeyId> keys, Tally& tally) override {
        Answer last{};
        for (const KeyId key : keys) {
            if (holders(key).front() == NodeId::None) {
                create(key);
            }
            last.node = servingNode(key);
            last.outcome = Outcome::Lost;
            if (isUp(last.node)) {
                last.outcome = parts_.machines.admit(last.node, now) ? Outcome::Hit : Outcome::Overloaded;
            }
            ++tally[last.outcome];
            ++now;
        }
        return last;
    }

    void endSecond(std::size_t second, std::span<HotKey> /*hottest*/) override {
        Second& row = parts_.run.seconds[second];
        for (auto& [ends, transfer] : transfers_) {
            const double bytes = std::min(transfer.allowance, bytesLeft(transfer));
            if (bytes > 0) {
                const auto start = static_cast<double>(second);
                record(ends, bytes, start, start + bytes / transfer.pace);
                advance(transfer, bytes, ends.second);
            }
            row.bytesCopied += bytes;
            row.bytesLeft += bytesLeft(transfer);
        }
        std::erase_if(transfers_,
                      [](const auto& entry) { return entry.second.done == entry.second.places.size(); });
    }

    void finish() override {
        // What is left takes as long as the busier end needs for all that it has left.
        PerNode<double> left(parts_.membership.planned().idCount());
        for (const auto& [ends, transfer] : transfers_) {
            left[ends.first] += bytesLeft(transfer);
            left[ends.second] += bytesLeft(transfer);
        }
        const auto end = static_cast<double>(parts_.run.seconds.size());
        for (const auto& [ends, transfer] : transfers_) {
            record(ends, bytesLeft(transfer), end,
                   end + std::max(left[ends.first], left[ends.second]) / limit_);
        }
        for (const auto& entry : flows_) {
            parts_.run.copies.push_back(entry.second);
        }
        std::ranges::stable_sort(parts_.run.copies, std::greater{}, &CopyFlow::bytes);
    }

private:
    using Ends = std::pair<NodeId, NodeId>; // from, to

    struct Transfer {
        std::vector<std::uint32_t> places; // in `holders_`
        std::size_t done = 0;
        double bytesSent = 0;
        double pace = 0;      // bytes a second
        double allowance = 0; // the bytes that the links have set aside in the present second
    };

    [[nodiscard]] bool isUp(NodeId node) const { return parts_.membership.isUp(node); }
    std::span<NodeId> holders(KeyId key) { return {&holders_[key * width_], width_}; }
    void create(KeyId key) { std::ranges::copy(parts_.router.nodes(key), holders(key).begin()); }

    [[nodiscard]] double bytesLeft(const Transfer& transfer) const {
        return static_cast<double>(transfer.places.size()) * parts_.traffic.valueBytes - transfer.bytesSent;
    }

    NodeId servingNode(KeyId key) {
        const std::span<NodeId> held = holders(key);
        if (const NodeId owner = parts_.router.owner(key);
            isUp(owner) && std::ranges::count(held, owner) > 0) {
            return owner;
        }
        const auto alive = std::ranges::find_if(held, [&](NodeId node) { return isUp(node); });
        return alive == held.end() ? held.front() : *alive;
    }

    // Each node that should hold the key, and does not, takes the place of one that no longer should.
    void plan(KeyId key) {
        const std::span<const NodeId> wanted = parts_.router.nodes(key);
        const std::span<NodeId> held = holders(key);
        std::size_t place = 0;
        for (const NodeId node : wanted) {
            if (!isUp(node) || std::ranges::count(held, node) > 0) {
                continue;
            }
            while (held[place] != NodeId::None && std::ranges::count(wanted, held[place]) > 0) {
                ++place;
            }
            if (const NodeId source = isUp(held[place]) ? held[place] : servingNode(key); isUp(source)) {
                transfers_[{source, node}].places.push_back(static_cast<std::uint32_t>(key * width_ + place));
            }
            ++place;
        }
    }

    // A new plan interrupts neither the present second's copying nor a value that is partly sent.
    void carryOn(const Transfer& earlier, Transfer& next) const {
        next.pace = earlier.pace;
        next.allowance = earlier.allowance;
        if (const auto partlySent = std::ranges::find(next.places, earlier.places[earlier.done]);
            partlySent != next.places.end()) {
            std::rotate(next.places.begin(), partlySent, partlySent + 1);
            next.bytesSent =
                earlier.bytesSent - static_cast<double>(earlier.done) * parts_.traffic.valueBytes;
        }
    }

    void advance(Transfer& transfer, double bytes, NodeId to) {
        const bool completes = bytes >= bytesLeft(transfer);
        transfer.bytesSent += bytes;
        const std::size_t copied =
            completes ? transfer.places.size()
                      : static_cast<std::size_t>(transfer.bytesSent / parts_.traffic.valueBytes);
        for (; transfer.done < copied; ++transfer.done) {
            holders_[transfer.places[transfer.done]] = to;
        }
    }

    void record(Ends ends, double bytes, double start, double end) {
        CopyFlow& flow =
            flows_.try_emplace(ends, CopyFlow{.from = ends.first, .to = ends.second, .started = start})
                .first->second;
        flow.bytes += bytes;
        flow.finished = end;
    }

    Parts parts_;
    std::size_t width_;
    double link_;
    double limit_; // on what one node sends and receives together, in bytes a second
    BigVector<NodeId> holders_;
    NodeFlags up_; // when the copying was last planned
    std::map<Ends, Transfer> transfers_;
    std::map<Ends, CopyFlow> flows_;
};

} // namespace

std::unique_ptr<Tier> makeStoreTier(const Tier::Parts& parts, const Work& work) {
    return std::make_unique<StoreTier>(parts, work);
}

} // namespace ringscope
