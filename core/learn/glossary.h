#pragma once

#include "core/scenario/beat.h"

namespace ringscope {

struct Term {
    Text term; // further spellings follow the first, each after a `|`
    Text meaning;
};

// Throws Problem.
std::vector<Term> readGlossary(std::string_view text);

} // namespace ringscope
