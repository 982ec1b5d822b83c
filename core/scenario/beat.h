#pragma once

#include "core/scenario/traffic.h"

#include <set>
#include <string>
#include <vector>

namespace ringscope {

// A text by language. One under the empty name serves every language.
using Text = std::map<std::string, std::string>;

// In that language, or else in the best that there is.
std::string_view textIn(const Text& text, const std::string& language);

// A typical wrong answer. Those up to RedisIsARing are the misconceptions that the lessons set out to meet.
enum class Slip : std::uint8_t {
    NearestWins,
    RangeAfter,
    ModuloMovesAll,
    RingBalancesItself,
    VnodesAreCopies,
    MoreVnodesAreFree,
    VnodesCureHotKey,
    RingCopiesData,
    ReturnIsHarmless,
    UntouchedKeepKeys,
    AnyHashWillDo,
    RedisIsARing,
    Anticlockwise,
    NoWrap,
    EveryoneInherits,
    ZoneTwice,
    WrongOrder,
    ModuloMovesLittle,
    RingMovesLikeModulo,
    TooFewVnodes,
    TooLow,
    TooHigh,
    None
};

struct Choice {
    Text text;
    bool right = false;
    std::string condition{}; // if not empty, it is right when this holds
    Text why{};
    Slip slip = Slip::None;

    bool operator==(const Choice&) const = default;
};

// A question, which the engine marks.
struct Ask {
    enum class Kind : std::uint8_t {
        None,
        Owner,
        Replicas,
        Heirs,
        Givers,
        Range,
        Estimate,
        Choice,
        Remedy,
        Try,
        Spoken
    };

    Kind kind = Kind::None;
    std::string of{}; // a key, a fact, or for Try a control
    Text prompt{};
    std::string goal{};            // for Try
    std::vector<Choice> options{}; // for Spoken, the checklist
    std::vector<Remedy> remedies{};

    bool operator==(const Ask&) const = default;
};

// One stop in a lesson: a few sentences about a step, and perhaps a question.
struct Beat {
    enum class View : std::uint8_t { Ring, Compare, Traffic };
    enum class Part : std::uint8_t {
        None,
        Moved,
        Peak,
        Load,
        Flows,
        Table,
        Hits,
        Backend,
        Nodes,
        Errors,
        HotKeys
    };

    Text title{};
    Text text{};
    Ask ask{};
    Text then{}; // shown with the answer
    View view = View::Ring;
    // What it points at.
    std::string node{};
    std::string key{};
    Part part = Part::None;
    // For the Traffic view: remedies on top of the scenario's own, here and in the run held against it.
    std::set<Remedy> remedies{};
    std::set<Remedy> against{};
    std::string topic{};
    Slip meets = Slip::None;

    bool operator==(const Beat&) const = default;
};

std::span<const Named<Slip>> slips();
std::span<const Named<Ask::Kind>> askKinds();
std::span<const Named<Beat::View>> beatViews();
std::span<const Named<Beat::Part>> beatParts();

} // namespace ringscope
