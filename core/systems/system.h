#pragma once

#include "core/placement/scheme.h"

namespace ringscope {

// What a scheme has beyond the general ones when it is a real system's.
struct System {
    // What its operators can turn to even out the load.
    enum class Knob : std::uint8_t { None, VirtualNodes, WeightScale, RingSize, TableSize, Tokens };

    struct Option {
        enum class Kind : std::uint8_t { Words, Flag, Count };

        std::string_view name;
        Kind kind = Kind::Words;
        std::uint64_t least = 0;
        std::uint64_t most = UINT32_MAX;
    };

    std::vector<std::string_view> hashes; // the first is its default
    std::string_view keyPart{};           // likewise
    std::vector<Option> options{};
    std::vector<Option> nodeOptions{};
    double mostWeight = INT32_MAX; // weights are whole numbers, unless this is `unlimited`
    double pointsPerWeight = 1;    // where the knob multiplies the weights
    bool hasRing = true;
    bool takesNearest = false; // a key goes to the nearest point, and not the next
    bool keepsFailed = false;  // a node that is down is still its keys' owner

    Knob knob = Knob::None;
    std::size_t mostSetting = SIZE_MAX; // of a ring's or a table's size
    // The lines of configuration that set its knob as the cluster has it.
    std::string (*lines)(const Cluster& cluster) = nullptr;
    // The text that was hashed for a point, if there is one.
    std::string (*pointLabel)(const Cluster& cluster, const Node& node, std::uint32_t number) = nullptr;
};

// Options that every system has: which part of a key is hashed, and what in its file is not modelled.
inline constexpr std::string_view keyPartOption = "key_part";
inline constexpr std::string_view unmodelledOption = "unmodelled";

// Envoy's and gRPC's, where none is set.
inline constexpr std::size_t usualRingSize = 1'024;

std::span<const Scheme> realSystems();

// Of either table; null if there is none.
const Scheme* findScheme(std::string_view name);

// The hashes that a scheme can be given.
std::vector<const HashFunction*> hashesFor(const Scheme& scheme);

// Throws Problem for a hash, an option or a weight that the cluster's scheme does not have.
void checkSystem(const Cluster& cluster);

// The nearest weight that the scheme takes.
double allowedWeight(const Scheme& scheme, double weight);

// Gives the settings their scheme's own hash and options, after a change from `earlier`.
void settleSystem(PlacementSettings& settings, const Scheme& earlier, const PlacementChange& change);

// True where the system would pick at random what we had to make up.
bool isEstimate(const Cluster& cluster);

// The same nodes and steps on a general ring, with nothing left that only a real system understands.
Scenario generalised(Scenario scenario);

} // namespace ringscope
