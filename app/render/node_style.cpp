#include "app/render/node_style.h"

#include "app/common/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace ringscope {
namespace {

constexpr std::string_view separators = "-_.:/# ";

void colorByZone(const StepResult& result, const Theme& theme, PerNode<QRgb>& colors) {
    std::map<std::string_view, std::size_t> zones;
    for (const State* state : {&result.before(), &result.after()}) {
        for (const Node& node : state->cluster.nodes) {
            if (!node.zone.empty()) {
                colors[node.id] =
                    theme.adapt(paletteColor(zones.try_emplace(node.zone, zones.size()).first->second));
            }
        }
    }
}

void colorByLoad(const State& state, Measure measure, const Theme& theme, PerNode<QRgb>& colors) {
    const double widest = std::max(0.05, state.load.peak(measure).ratio - 1);
    for (const Node& node : state.cluster.nodes) {
        const double excess = node.takesKeys() ? (state.load.ratio(node.id, measure) - 1) / widest : 0;
        colors[node.id] =
            mix(theme.neutral, excess > 0 ? theme.hot : theme.cold, std::min(1.0, std::abs(excess))).rgb();
    }
}

} // namespace

NodeStyle::NodeStyle(const StepResult& result, ColorBy colorBy, Measure measure, const Theme& theme)
    : roster_(result.after().cluster.roster), colors_(roster_->idCount(), theme.neutral.rgb()) {
    if (colorBy == ColorBy::Zone) {
        colorByZone(result, theme, colors_);
    } else if (colorBy == ColorBy::Load) {
        colorByLoad(result.after(), measure, theme, colors_);
    } else {
        for (std::size_t index = 1; index < colors_.size(); ++index) {
            colors_[nodeAt(index)] = theme.adapt(roster_->color(nodeAt(index)));
        }
    }
    const std::vector<NodeId> nodes = result.nodes();
    findSharedWords(nodes);
    chooseTags(nodes);
}

void NodeStyle::chooseTags(std::span<const NodeId> nodes) {
    constexpr std::size_t mostTagged = 100;
    if (nodes.size() > mostTagged) {
        return;
    }
    // Two characters if they will do; otherwise three, as s01 for small-01.
    for (const qsizetype size : {2, 3}) {
        std::set<QString> used;
        tags_.resize(roster_->idCount());
        for (const NodeId node : nodes) {
            const QString name = shortName(node);
            const bool isWord =
                name.size() <= size || (!name.back().isDigit() && name[name.size() - 2].isLetter());
            tags_[node] = isWord ? name.left(size) : name.front() + name.right(size - 1);
            if (tags_[node].isValidUtf16()) {
                used.insert(tags_[node]);
            }
        }
        if (used.size() == nodes.size()) {
            return;
        }
    }
    tags_ = {};
}

QString NodeStyle::nameWithin(NodeId node, std::size_t characters) const {
    const std::string_view whole = roster_->name(node);
    if (longestName_ <= characters || whole.size() <= sharedEnd_) {
        return name(node);
    }
    return longestName_ - sharedEnd_ <= characters ? fromUtf8(whole.substr(0, whole.size() - sharedEnd_))
                                                   : shortName(node);
}

void NodeStyle::findSharedWords(std::span<const NodeId> nodes) {
    if (nodes.size() < 2) {
        return;
    }
    std::string_view start = roster_->name(nodes.front());
    std::string_view end = start;
    std::size_t shortest = start.size();
    for (const NodeId node : nodes) {
        const std::string_view name = roster_->name(node);
        shortest = std::min(shortest, name.size());
        longestName_ = std::max(longestName_, name.size());
        start = {start.begin(), std::ranges::mismatch(start, name).in1};
        end = {std::ranges::mismatch(end.rbegin(), end.rend(), name.rbegin(), name.rend()).in1.base(),
               end.end()};
    }
    // Cut only between words, or between a word and its number, and leave every name something.
    start = start.substr(0, shortest - 1);
    const std::size_t word = start.find_last_of(separators) + 1;
    const std::size_t letters = start.find_last_not_of("0123456789") + 1;
    const bool numbersFollow = std::ranges::all_of(nodes, [&](NodeId node) {
        return QChar::isDigit(static_cast<unsigned char>(roster_->name(node)[letters]));
    });
    sharedStart_ = numbersFollow ? letters : word;
    end.remove_prefix(end.size() - std::min(end.size(), shortest - sharedStart_ - 1));
    sharedEnd_ = end.size() - std::min(end.size(), end.find_first_of(separators));
}

QString NodeStyle::name(NodeId node) const {
    return brief(roster_->name(node), 24);
}

QString NodeStyle::shortName(NodeId node) const {
    const std::string_view name = roster_->name(node);
    if (name.size() <= sharedStart_ + sharedEnd_) {
        return brief(name, 12);
    }
    return brief(name.substr(sharedStart_, name.size() - sharedStart_ - sharedEnd_), 12);
}

} // namespace ringscope
