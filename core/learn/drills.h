#pragma once

#include "core/learn/lesson.h"

namespace ringscope {

enum class DrillKind : std::uint8_t {
    Owner,
    Range,
    Heirs,
    Replicas,
    ModuloShare,
    RingShare,
    Peak,
    VnodeCount,
    MoreVnodes,
    OtherLabels,
    Diagnosis
};
inline constexpr std::size_t drillKindCount = 11;

// The topics that a kind of drill can be on. A topic is the name of the lesson that teaches it.
std::vector<std::string_view> topicsOf(DrillKind kind);

// A scenario whose one beat is the question, without its words. One seed gives one drill.
// `topic` must be one of the kind's.
Scenario makeDrill(DrillKind kind, std::string_view topic, std::uint64_t seed);

} // namespace ringscope
