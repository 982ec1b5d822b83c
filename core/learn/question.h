#pragma once

#include "core/learn/facts.h"

namespace ringscope {

// One thing that can be picked. Which of its members count depends on the kind of question.
struct Option {
    NodeId node = NodeId::None;
    Hash from = 0; // the range (from, to]
    Hash to = 0;
    std::optional<Fact> outcome{}; // of a remedy
    bool right = false;
};

struct Response {
    std::vector<std::size_t> picks{};
    double number = 0;

    bool operator==(const Response&) const = default;
};

struct Marking {
    bool right = false;
    Slip slip = Slip::None;

    bool operator==(const Marking&) const = default;
};

// An Ask with its options and its true answer worked out.
struct Question {
    enum class Form : std::uint8_t { None, One, InOrder, Several, Checklist, Number, Goal };

    Form form = Form::None; // None also where the scenario gives the question no answer
    std::vector<Option> options{};
    Response answer{};
    Fact::Kind unit = Fact::Kind::Count;
    double tolerance = 0;
    std::vector<std::pair<Response, Slip>> traps{}; // the first that fits counts

    // Not for a Goal, which is met or not.
    [[nodiscard]] Marking mark(Response response) const;
};

Question pose(Facts& facts);

} // namespace ringscope
