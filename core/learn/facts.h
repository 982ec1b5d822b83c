#pragma once

#include "core/analysis/evaluator.h"
#include "core/traffic/figures.h"

namespace ringscope {

struct Fact {
    enum class Kind : std::uint8_t { Count, Number, Share, Ratio, Seconds, Bytes, Words };

    Kind kind;
    double number = 0;
    std::string text{};
};

// What a beat's placeholders, questions and conditions can name, each computed when it is asked for.
// A name may end in `_before`, for the state before the step or the run that the beat is held against,
// and then in `:` and a node or a key.
class Facts {
public:
    // All three must outlive this.
    Facts(const Scenario& scenario, const Transition& transition, const Beat& beat, Work work = {});

    // Nothing for an unknown name or node. A fact of traffic may throw Problem.
    std::optional<Fact> find(std::string_view name);
    // Of the simulation with those remedies.
    std::optional<Fact> ofRun(std::string_view name, const std::set<Remedy>& remedies);
    // For "a < b", "a > b" or "a = b", each side a fact, a number or a name.
    std::optional<bool> holds(std::string_view condition);

    [[nodiscard]] const Transition& transition() const { return transition_; }
    [[nodiscard]] const Beat& beat() const { return beat_; }

    // Every name, with `:node` or `:key` after those that need one.
    static std::vector<std::string> names();

private:
    struct Played {
        Run run;
        Figures figures;
    };

    const Played& played(const std::set<Remedy>& remedies);

    const Scenario& scenario_;
    const Transition& transition_;
    const Beat& beat_;
    Work work_;
    std::map<std::set<Remedy>, Played> runs_;
};

// The nodes that keys moved to, or from, in order of id. On rings, those that ranges did.
std::vector<NodeId> heirsOf(const Transition& transition);
std::vector<NodeId> giversOf(const Transition& transition);

} // namespace ringscope
