#pragma once

#include "core/base/problem.h"
#include "core/formats/source_format.h"

#include <set>

// What the readers of real systems share. A configuration may hold passwords, so a Problem names the
// word at fault and never its line, and nothing is kept but what placement needs.
namespace ringscope {

// Gathers one pool into a scenario.
class PoolBuilder {
public:
    explicit PoolBuilder(std::string_view scheme);

    // Throws Problem for a bad name, or one node too many. The reference lasts until the next is added.
    Node& add(std::string_view name, const Place& place);
    // Null if there is none yet.
    Node* find(std::string_view name);

    void setHash(std::string_view name);
    void setOption(std::string_view name, std::string value);
    // Something that changes where keys go at run time, which no file can predict.
    void noteUnmodelled(std::string_view what) { unmodelled_.emplace(what); }
    PlacementChange& placement() { return placement_; }

    // Throws Problem, at `place` if it has none of its own.
    Scenario finish(const Place& place) &&;

private:
    std::shared_ptr<Roster> roster_ = std::make_shared<Roster>();
    std::vector<Node> nodes_;
    PlacementChange placement_;
    Options options_;
    std::set<std::string> unmodelled_;
};

struct PoolName {
    std::string name;
    bool isHashed = true;
};

// The index of the wanted pool or, if none is named, of the only one that is hashed. If none is hashed, the
// first, whose reader will say why not. There must be some. Throws Problem.
std::size_t choosePool(std::span<const PoolName> pools, const std::string& wanted);

// A whole number from a configuration. Throws Problem.
std::uint64_t countIn(std::string_view text, std::uint64_t least, std::uint64_t most, Place place,
                      std::string_view field);

} // namespace ringscope
