#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace ringscope {

// What can be wrong with input. A comment lists the details that come with the fault.
enum class Fault : std::uint8_t {
    CannotRead,  // reason
    CannotWrite, // reason
    NotUtf8,
    FileTooLarge,
    BrokenQuote,
    RowTooWide,     // cells, columns
    UnknownColumn,  // choice, columns
    RepeatedColumn, // name
    UnclearKeys,    // columns
    UnclearCounts,  // columns
    SameColumn,
    MissingKey,      // column
    BadCount,        // value
    BadWeight,       // name, value
    AmbiguousNumber, // value
    CountsTooHigh,
    CountsAllZero,
    CountsUnmatched, // counts, keys
    EmptySource,
    MalformedJson, // parser's reason
    NestedTooDeep,
    RepeatedField,    // field
    UnknownField,     // field, known fields
    MissingField,     // field
    ExpectedObject,   // value
    ExpectedList,     // value
    ExpectedText,     // value
    ExpectedBoolean,  // value
    ExpectedNumber,   // value
    ExpectedCount,    // value, least
    ExpectedPosition, // value, name
    ExpectedColor,    // value
    UnknownChoice,    // value, choices
    UnknownFormat,    // value
    AmbiguousKeys,
    PatternWithoutNumber, // pattern
    NodeLine,
    EmptyName,
    ControlInName, // name
    TextTooLong,
    RepeatedName,      // name
    UnknownNode,       // name
    NegativeWeight,    // name, weight
    PointOutsideSpace, // name, position, hash, last position
    NotPrime,          // value, the next prime
    BoundTooLow,       // value
    TooManySlots,
    TooManyProbes,
    NoSuchStep, // step, last step
    TooManyNodes,
    TooManyReplicas,
    TooManyPoints,
    TooManyKeys,
    TooManySteps,
    OutOfRange,      // value, least, most
    WholeOutOfRange, // value, least, most
    StepTime,        // time, earliest
    NoKeys,
    RunTooLong,      // seconds
    TooManyRequests, // rate, seconds
    TooManyValues,
    TooManyFetches,
    // Of real systems and their files.
    SeveralPools, // each name
    UnknownPool,  // name, names
    NoPool,       // what one looks like
    NoServers,
    NotConsistent,  // pool, what it does, what it would need
    NotModelled,    // option
    NeedsAddresses, // where they come from
    Expected,       // syntax
    Unexpected,     // word
    Unclosed,       // sign
    MissingInclude, // pattern
    IncludeCycle,   // pattern
    IncludesTooLarge,
    MalformedYaml, // parser's reason
    AliasBomb,
    CutOff,
    NodetoolStatus,
    OtherPartitioner,
    BadSlots,       // text
    SlotTwice,      // slot, name
    RepeatedId,     // name, id
    SystemWeight,   // name, weight, system, most
    TokensAreFixed, // name, count
    PrioritySpills,
};

struct Place {
    std::string file{};
    std::size_t line = 0; // 0 when no line applies
    std::size_t step = 0; // 0 when no step applies
    std::string field{};
};

// Bad input, as a code with arguments. The programs put it into words.
class Problem : public std::exception {
public:
    explicit Problem(Fault what, Place where = {}, std::vector<std::string> arguments = {})
        : fault(what), place(std::move(where)), details(std::move(arguments)) {}

    [[nodiscard]] const char* what() const noexcept override { return "invalid input"; }

    Fault fault;
    Place place;
    std::vector<std::string> details;
};

// A number as one of a problem's details.
std::string shown(double number);

// Runs `action`, and lets `locate` complete the place of a problem that it throws.
template <typename Action, typename Locate>
decltype(auto) locating(const Action& action, const Locate& locate) {
    try {
        return action();
    } catch (Problem& problem) {
        locate(problem.place);
        throw;
    }
}

} // namespace ringscope
