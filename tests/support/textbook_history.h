#pragma once

#include "tests/support/textbook.h"

// The textbook forms that depend on the step before, and what they share with the others.
namespace ringscope::obvious {

struct Input {
    const Cluster& cluster;
    const std::vector<std::string>& keys;
    const Textbook* previous;
};

std::vector<Node> live(const Cluster& cluster);

std::unique_ptr<Textbook> makeRange(const Input& input);
std::unique_ptr<Textbook> makeSlots(const Input& input);

} // namespace ringscope::obvious
