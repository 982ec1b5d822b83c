#pragma once

#include "core/placement/placement.h"
#include "core/scenario/scenario.h"

#include <memory>
#include <string>
#include <vector>

namespace ringscope::obvious {

// A scheme as its paper would have it written: one key at a time, and nothing prepared that can be helped.
class Textbook {
public:
    virtual ~Textbook() = default;

    // Under bounded loads, only for the keys that were placed.
    [[nodiscard]] virtual NodeId owner(Key key) const = 0;
    [[nodiscard]] virtual std::vector<NodeId> replicas(Key key, std::size_t count) const;
};

// `previous` is that of the step before, if there was one. Keys may repeat.
std::unique_ptr<Textbook> textbook(const Cluster& cluster, const std::vector<std::string>& keys,
                                   const Textbook* previous = nullptr);

// With the steps before it replayed.
std::unique_ptr<Textbook> textbookAt(const Scenario& scenario, std::size_t step);

std::vector<NodeId> owners(const Textbook& scheme, const HashFunction& hash,
                           const std::vector<std::string>& keys);

} // namespace ringscope::obvious
