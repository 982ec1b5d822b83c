#include "core/learn/question.h"

#include "core/placement/ring.h"
#include "core/placement/scheme.h"

#include <numeric>

namespace ringscope {
namespace {

using Form = Question::Form;

constexpr std::size_t mostOptions = 24;

// Picks among a cluster's nodes.
class NodeQuestion {
public:
    NodeQuestion(const Cluster& cluster, Form form, const std::vector<NodeId>& right) {
        if (right.empty() || right.size() > mostOptions) {
            return;
        }
        question.form = right.size() == 1 && form == Form::InOrder ? Form::One : form;
        std::size_t others = mostOptions - right.size();
        for (const Node& node : cluster.nodes) {
            const bool isRight = std::ranges::count(right, node.id) > 0;
            if (isRight || others > 0) {
                question.options.push_back({.node = node.id, .right = isRight});
                others -= isRight ? 0 : 1;
            }
        }
        question.answer = picking(right);
    }

    void trap(const std::vector<NodeId>& nodes, Slip slip) {
        question.traps.emplace_back(picking(nodes), slip);
    }

    Question question;

private:
    [[nodiscard]] Response picking(const std::vector<NodeId>& nodes) const {
        Response response;
        for (const NodeId node : nodes) {
            response.picks.push_back(static_cast<std::size_t>(
                std::ranges::find(question.options, node, &Option::node) - question.options.begin()));
        }
        if (question.form == Form::Several) {
            std::ranges::sort(response.picks);
        }
        return response;
    }
};

std::size_t pointBefore(const Ring& ring, std::size_t point) {
    return (point + ring.size() - 1) % ring.size();
}

void trapOwner(NodeQuestion& asked, const Ring& ring, Hash hash) {
    const std::size_t next = ring.arcAt(hash);
    const std::size_t previous = pointBefore(ring, next);
    const auto turnsBetween = [&](Hash from, Hash to) {
        const double turns = ring.space().fraction(to) - ring.space().fraction(from);
        return turns - std::floor(turns);
    };
    const bool nearer = turnsBetween(ring.arcs()[previous].end, hash) <
                        turnsBetween(hash, ring.arcs()[next % ring.size()].end);
    const Slip other = next == ring.size() ? Slip::NoWrap : Slip::Anticlockwise;
    asked.trap({ring.points()[previous].node}, nearer ? Slip::NearestWins : other);
}

void trapReplicas(NodeQuestion& asked, const Ring& ring, Hash hash, std::size_t count) {
    std::vector<NodeId> nextPoints;
    std::vector<NodeId> nextNodes;
    for (std::size_t walked = 0; walked < ring.size() && nextNodes.size() < count; ++walked) {
        const NodeId node = ring.points()[(ring.arcAt(hash) + walked) % ring.size()].node;
        if (walked < count) {
            nextPoints.push_back(node);
        }
        if (std::ranges::count(nextNodes, node) == 0 && !ring.isFailed(node)) {
            nextNodes.push_back(node);
        }
    }
    if (std::set(nextPoints.begin(), nextPoints.end()).size() < nextPoints.size()) {
        asked.trap(nextPoints, Slip::VnodesAreCopies);
    }
    asked.trap(nextNodes, Slip::ZoneTwice);
}

Question ofKey(const State& state, const std::string& text, std::size_t count) {
    const Lookup lookup = state.placement->lookUp(state.key(text), count);
    NodeQuestion asked(state.cluster, Form::InOrder, lookup.nodes);
    if (const Ring* ring = state.placement->ring(); ring != nullptr && !lookup.nodes.empty()) {
        if (lookup.nodes.size() == 1) {
            trapOwner(asked, *ring, lookup.hash);
        } else {
            trapReplicas(asked, *ring, lookup.hash, lookup.nodes.size());
        }
    }
    return asked.question;
}

// The nodes whose points come just before those of the nodes that the step touched.
std::vector<NodeId> predecessors(const State& state, const Step& change) {
    const std::vector<NodeId> touched = touchedNodes(change);
    const Ring* ring = state.placement->ring();
    std::set<NodeId> nodes;
    for (std::size_t point = 0; ring != nullptr && point < ring->size(); ++point) {
        if (std::ranges::binary_search(touched, ring->points()[point].node)) {
            nodes.insert(ring->points()[pointBefore(*ring, point)].node);
        }
    }
    std::erase_if(nodes, [&](NodeId node) { return std::ranges::binary_search(touched, node); });
    return {nodes.begin(), nodes.end()};
}

Question ofHeirs(const Transition& step) {
    Cluster live = step.after.cluster;
    std::erase_if(live.nodes, [](const Node& node) { return !node.takesKeys(); });
    NodeQuestion asked(live, Form::Several, heirsOf(step));
    asked.trap(predecessors(step.before, step.change), Slip::Anticlockwise);
    asked.trap(idsOf(liveNodes(live)), Slip::EveryoneInherits);
    return asked.question;
}

Question ofGivers(const Transition& step) {
    NodeQuestion asked(step.before.cluster, Form::Several, giversOf(step));
    asked.trap(predecessors(step.after, step.change), Slip::RangeAfter);
    asked.trap(idsOf(liveNodes(step.before.cluster)), Slip::EveryoneInherits);
    return asked.question;
}

Question ofRanges(const Transition& step) {
    const Ring* before = step.before.placement->ring();
    const Ring* after = step.after.placement->ring();
    if (!step.migration.hasRanges || step.migration.ranges.empty() ||
        before->size() + after->size() > 2 * mostOptions) {
        return {};
    }
    std::set<Hash> ends;
    for (const Ring* ring : {before, after}) {
        std::ranges::transform(ring->arcs().first(ring->size()), std::inserter(ends, ends.end()), ArcEnd{});
    }
    Question question;
    Response following;
    Hash from = *ends.rbegin();
    for (const Hash to : ends) {
        const bool moves = before->ownerAt(to) != after->ownerAt(to);
        if (moves) {
            question.answer.picks.push_back(question.options.size());
            following.picks.push_back((question.options.size() + 1) % ends.size());
        }
        question.options.push_back({.from = std::exchange(from, to), .to = to, .right = moves});
    }
    std::ranges::sort(following.picks);
    question.form = following.picks.size() == 1 ? Form::One : Form::Several;
    question.traps.emplace_back(following, Slip::RangeAfter);
    return question;
}

void trapMovedShare(Question& question, const Transition& step) {
    const auto trap = [&](double number, Slip slip) {
        question.traps.emplace_back(Response{.number = number}, slip);
    };
    const PlacementChange& placement = step.change.placement;
    if (placement.hash || placement.label) {
        trap(0, Slip::AnyHashWillDo);
    } else if (placement.vnodes) {
        trap(0, Slip::MoreVnodesAreFree);
    } else if (step.after.cluster.placement.scheme == &schemeNamed("modulo")) {
        trap(1, Slip::ModuloMovesAll);
        trap(step.migration.evenShare, Slip::ModuloMovesLittle);
    } else if (step.migration.hasRanges) {
        trap(contrastWithModulo(step.before, step.after).fraction(), Slip::RingMovesLikeModulo);
    }
}

Question ofEstimate(Facts& facts, const std::string& name) {
    const std::optional<Fact> fact = facts.find(name);
    if (!fact || fact->kind == Fact::Kind::Words || !std::isfinite(fact->number)) {
        return {};
    }
    const double value = fact->number;
    Question question{.form = Form::Number,
                      .answer = {.number = value},
                      .unit = fact->kind,
                      .tolerance = fact->kind == Fact::Kind::Share ? std::clamp(value * 0.3, 0.02, 0.06)
                                                                   : value * 0.2};
    if (name == "moved_share") {
        trapMovedShare(question, facts.transition());
    } else if (name == "peak" && facts.transition().after.placement->ring() != nullptr) {
        question.traps.emplace_back(Response{.number = 1}, Slip::RingBalancesItself);
    } else if (name == "needless_keys") {
        question.traps.emplace_back(Response{.number = 0}, Slip::UntouchedKeepKeys);
    }
    return question;
}

Question oneOf(Question question) {
    const auto right = std::ranges::find_if(question.options, &Option::right);
    if (right == question.options.end()) {
        return {};
    }
    question.form = Form::One;
    question.answer.picks = {static_cast<std::size_t>(right - question.options.begin())};
    return question;
}

Question ofChoices(Facts& facts, const Ask& ask) {
    Question question;
    for (const Choice& choice : ask.options) {
        const std::optional<bool> right =
            choice.condition.empty() ? choice.right : facts.holds(choice.condition);
        if (!right) {
            return {};
        }
        question.traps.emplace_back(Response{.picks = {question.options.size()}}, choice.slip);
        question.options.push_back({.right = *right});
    }
    return oneOf(question);
}

// A remedy is right if it at least halves the figure.
Question ofRemedies(Facts& facts, const Ask& ask) {
    const std::optional<Fact> plain = facts.ofRun(ask.of, facts.beat().against);
    if (!plain || plain->number <= 0) {
        return {};
    }
    Question question;
    for (const Remedy remedy : ask.remedies) {
        std::set<Remedy> tried = facts.beat().against;
        tried.insert(remedy);
        const Fact outcome = facts.ofRun(ask.of, tried).value_or(*plain);
        if (remedy == Remedy::VirtualNodes && facts.ofRun("hot_share", tried).value_or(*plain).number > 0.1) {
            question.traps.emplace_back(Response{.picks = {question.options.size()}}, Slip::VnodesCureHotKey);
        }
        question.options.push_back({.outcome = outcome, .right = outcome.number <= plain->number / 2});
    }
    return oneOf(question);
}

Question ofChecklist(const Ask& ask) {
    Question question{.form = Form::Checklist,
                      .options = std::vector<Option>(ask.options.size(), {.right = true})};
    question.answer.picks.resize(ask.options.size());
    std::iota(question.answer.picks.begin(), question.answer.picks.end(), 0);
    return question;
}

Marking markNumber(const Question& question, double number) {
    if (std::abs(number - question.answer.number) <= question.tolerance) {
        return {.right = true};
    }
    for (const auto& [trap, slip] : question.traps) {
        if (std::abs(number - trap.number) <=
            std::min(question.tolerance, std::max(0.05, trap.number * 0.15))) {
            return {.slip = slip};
        }
    }
    return {.slip = number < question.answer.number ? Slip::TooLow : Slip::TooHigh};
}

} // namespace

Marking Question::mark(Response response) const {
    if (form == Form::Number) {
        return markNumber(*this, response.number);
    }
    if (form == Form::Checklist) {
        return {.right = response.picks.size() * 4 >= options.size() * 3};
    }
    if (form == Form::Several) {
        std::ranges::sort(response.picks);
    }
    if (response == answer ||
        (form == Form::One && response.picks.size() == 1 && options.at(response.picks.front()).right)) {
        return {.right = true};
    }
    for (const auto& [trap, slip] : traps) {
        if (trap == response) {
            return {.slip = slip};
        }
    }
    if (std::set(response.picks.begin(), response.picks.end()).size() < response.picks.size()) {
        return {.slip = Slip::VnodesAreCopies};
    }
    return {.slip =
                std::ranges::is_permutation(response.picks, answer.picks) ? Slip::WrongOrder : Slip::None};
}

Question pose(Facts& facts) {
    const Ask& ask = facts.beat().ask;
    const Transition& step = facts.transition();
    switch (ask.kind) {
    case Ask::Kind::Owner:
        return ofKey(step.after, ask.of, 1);
    case Ask::Kind::Replicas:
        return ofKey(step.after, ask.of, step.after.cluster.placement.replicas);
    case Ask::Kind::Heirs:
        return ofHeirs(step);
    case Ask::Kind::Givers:
        return ofGivers(step);
    case Ask::Kind::Range:
        return ofRanges(step);
    case Ask::Kind::Estimate:
        return ofEstimate(facts, ask.of);
    case Ask::Kind::Choice:
        return ofChoices(facts, ask);
    case Ask::Kind::Remedy:
        return ofRemedies(facts, ask);
    case Ask::Kind::Try:
        return {.form = facts.holds(ask.goal).value_or(false) ? Form::Goal : Form::None};
    case Ask::Kind::Spoken:
        return ofChecklist(ask);
    case Ask::Kind::None:
        break;
    }
    return {};
}

} // namespace ringscope
