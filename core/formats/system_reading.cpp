#include "core/formats/system_reading.h"

#include "core/base/limits.h"
#include "core/base/named_table.h"
#include "core/hash/system_hashes.h"
#include "core/systems/system.h"

#include <array>

namespace ringscope {

PoolBuilder::PoolBuilder(std::string_view scheme) : placement_{.scheme = findScheme(scheme)} {}

Node* PoolBuilder::find(std::string_view name) {
    const NodeId id = roster_->find(name);
    return id == NodeId::None ? nullptr : &nodes_[indexOf(id) - 1];
}

Node& PoolBuilder::add(std::string_view name, const Place& place) {
    // Hashing a template's placeholder, or an environment variable's name, would give a wrong ring.
    if (std::ranges::any_of(std::array{"$", "{{", "<%"},
                            [&](const char* sign) { return name.find(sign) != std::string_view::npos; })) {
        throw Problem(Fault::NotModelled, place, {std::string(name)});
    }
    if (find(name) != nullptr) {
        throw Problem(Fault::RepeatedName, place, {std::string(name)});
    }
    if (nodes_.size() == limits::nodes) {
        throw Problem(Fault::TooManyNodes, place);
    }
    return nodes_.emplace_back(
        Node{.id = locating([&] { return roster_->enrol(name); }, [&](Place& where) { where = place; })});
}

void PoolBuilder::setHash(std::string_view name) {
    placement_.hash = hashNamed(name);
}

void PoolBuilder::setOption(std::string_view name, std::string value) {
    options_[std::string(name)] = std::move(value);
}

Scenario PoolBuilder::finish(const Place& place) && {
    if (nodes_.empty()) {
        throw Problem(Fault::NoServers, place);
    }
    if (!unmodelled_.empty()) {
        setOption(unmodelledOption, commaList(unmodelled_, std::identity{}));
    }
    placement_.options = std::move(options_);
    Scenario scenario{
        .start = {.roster = roster_, .nodes = std::move(nodes_), .placement = merged({}, placement_)},
        .steps = {}};
    locating([&] { validate(scenario); },
             [&](Place& where) {
                 // The user's file has none of a scenario's fields.
                 const std::string field = where.field.substr(where.field.rfind('.') + 1);
                 where = place;
                 where.field = field == "fail" ? "" : field;
             });
    return scenario;
}

std::size_t choosePool(std::span<const PoolName> pools, const std::string& wanted) {
    std::vector<std::string> names;
    std::size_t chosen = 0;
    for (std::size_t index = 0; index < pools.size(); ++index) {
        if (pools[index].name == wanted && !wanted.empty()) {
            return index;
        }
        if (pools[index].isHashed) {
            names.push_back(pools[index].name);
            chosen = index;
        }
    }
    if (!wanted.empty()) {
        throw Problem(Fault::UnknownPool, {}, {wanted, namesIn(pools)});
    }
    if (names.size() > 1) {
        throw Problem(Fault::SeveralPools, {}, std::move(names));
    }
    return chosen;
}

std::uint64_t countIn(std::string_view text, std::uint64_t least, std::uint64_t most, Place place,
                      std::string_view field) {
    const std::optional<std::uint64_t> count = wholeOf<std::uint64_t>(text);
    if (!count || *count < least || *count > most) {
        place.field = field;
        throw Problem(Fault::WholeOutOfRange, std::move(place),
                      {'"' + std::string(text) + '"', std::to_string(least), std::to_string(most)});
    }
    return *count;
}

} // namespace ringscope
