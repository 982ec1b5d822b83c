#include "app/common/text.h"
#include "app/render/layout_context.h"

#include <numeric>

namespace ringscope {
namespace {

// The sorted hashes inside the window: those up to the wrap, then those after it.
class VisibleKeys {
public:
    VisibleKeys(const KeyIndex& index, Window window)
        : index_(index), hashes_(index.hashes()), space_(index.hash().space) {
        first_ = rankAt(window.start);
        count_ = std::min(hashes_.size(), rankAt(window.start + window.span + 1 / space_.size()) - first_);
    }

    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] Hash hash(std::size_t nth) const { return hashes_[(first_ + nth) % hashes_.size()]; }
    [[nodiscard]] double turns(std::size_t nth) const {
        return space_.fraction(hash(nth)) + (first_ + nth >= hashes_.size() ? 1 : 0);
    }

    // Counts on past the wrap.
    [[nodiscard]] std::size_t rankAt(double turns) const {
        const double whole = std::floor(turns);
        const Hash position = space_.at(turns);
        std::uint32_t below = 0;
        if (position > 0) {
            const Hash previous = position - 1;
            index_.countUpTo({&previous, 1}, &below);
        }
        return static_cast<std::size_t>(whole) * hashes_.size() + below;
    }

private:
    const KeyIndex& index_;
    std::span<const Hash> hashes_;
    HashSpace space_;
    std::size_t first_ = 0;
    std::size_t count_ = 0;
};

KeyDot dotFor(const LayoutContext& context, QPointF at, double radius, NodeId from, NodeId to) {
    const NodeId focus = context.options.focus;
    const bool dimsOthers = focus != NodeId::None && !context.namesKeys;
    const bool recedes = from == to && context.result.migration().movedKeys > 0 && !context.namesKeys;
    const auto shade = [&](NodeId node, bool dim) {
        const QColor color = context.style.color(node);
        return dim && node != focus ? context.theme.pale(color) : color;
    };
    const bool dim = recedes || (dimsOthers && from == to);
    return {.at = at,
            .radius = radius,
            .rest = shade(from, dimsOthers),
            .before = shade(from, dim),
            .after = shade(to, dim)};
}

void addNote(LayoutContext& context, const QString& text) {
    if (context.isSmall()) {
        return;
    }
    const Label note = LayoutContext::label(text, uiFont(11), context.theme.muted);
    context.addLabel(note, context.geometry().area().topLeft() + QPointF(12 + note.box.width() / 2, 20));
}

// Columns of dots outside the band. Returns how many keys each dot stands for.
std::size_t addDots(LayoutContext& context, const State& state, Fade fade) {
    const RingGeometry& geometry = context.geometry();
    const VisibleKeys keys(*state.keys, geometry.window());
    const double room = context.keyRoom - 6;
    const auto capacity = [&](double pitch) { return geometry.windowPixels() / pitch * room / pitch * 0.45; };
    const double pitch = static_cast<double>(keys.count()) <= capacity(6.2) ? 6.2 : 4.6;
    const auto stride = static_cast<std::size_t>(
        std::max(1.0, std::ceil(static_cast<double>(keys.count()) / capacity(pitch))));
    const double columns = std::floor(geometry.pixelsPerTurn() / pitch);
    const auto columnOf = [&](std::size_t nth) { return std::floor(keys.turns(nth) * columns); };
    for (std::size_t first = 0; first < keys.count();) {
        std::size_t height = 1;
        while (first + height * stride < keys.count() &&
               columnOf(first + height * stride) == columnOf(first)) {
            ++height;
        }
        const double rise = std::min(pitch, room / static_cast<double>(height));
        for (std::size_t level = 0; level < height; ++level) {
            const Hash hash = keys.hash(first + level * stride);
            const QPointF at =
                geometry.at((columnOf(first) + 0.5) / columns,
                            context.scene.bandHalfWidth + 9 + rise * static_cast<double>(level));
            const NodeId owner = state.placement->ring()->ownerAt(hash);
            const NodeId earlier = fade == Fade::None ? context.before->ownerAt(hash) : owner;
            context.scene.keys.push_back(dotFor(context, at, pitch * 0.37, earlier, owner));
            context.scene.keys.back().turn = static_cast<double>(hash % 61) / 60;
            context.scene.keys.back().fade = fade;
        }
        first += height * stride;
    }
    return stride;
}

void addDensityOutline(LayoutContext& context) {
    constexpr double pixelsPerSample = 5;
    const Window window = context.geometry().window();
    const VisibleKeys keys(*context.result.after().keys, window);
    const auto samples = static_cast<std::size_t>(context.geometry().windowPixels() / pixelsPerSample) + 1;
    std::vector<double> counts(samples);
    std::size_t rank = keys.rankAt(window.start);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const std::size_t next = keys.rankAt(window.start + window.span * static_cast<double>(sample + 1) /
                                                                static_cast<double>(samples));
        counts[sample] = static_cast<double>(next - std::exchange(rank, next));
    }
    // An even spread fills half the room, and a clump the whole.
    const double full = std::max({1.0, std::ranges::max(counts),
                                  2.0 * static_cast<double>(keys.count()) / static_cast<double>(samples)});
    const double inner = context.scene.bandHalfWidth + 6;
    Track outline{.inner = inner,
                  .outer = inner + context.keyRoom - 2,
                  .before = {mix(context.theme.canvas, context.theme.neutral, 0.28).rgb()}};
    constexpr int binsPerSample = static_cast<int>(pixelsPerSample * binsPerPixel);
    outline.reach.resize(samples * binsPerSample);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Tween<double> reach{.from = counts[sample] / full, .to = counts[(sample + 1) % samples] / full};
        for (int bin = 0; bin < binsPerSample; ++bin) {
            outline.reach[sample * binsPerSample + bin] =
                static_cast<float>(reach.at(Moment::eased(1.0 * bin / binsPerSample)));
        }
    }
    // A count belongs to the middle of its sample.
    std::ranges::rotate(outline.reach, outline.reach.end() - binsPerSample / 2);
    context.scene.tracks.push_back(std::move(outline));
    addNote(context, LayoutContext::tr("Outline: density of keys"));
}

void addSuccessorArrow(LayoutContext& context, const State& state, Hash hash, double outwards, Fade fade) {
    const Lookup lookup = state.placement->lookUp({.hash = hash}, 1);
    const auto* walk = std::get_if<RingWalk>(&lookup.working);
    if (walk == nullptr || lookup.nodes.empty()) {
        return;
    }
    const HashSpace space = state.keys->hash().space;
    context.addArcArrow(
        space.fraction(hash), space.fraction(walk->visits.back().position), outwards,
        {.points = {}, .color = context.style.color(lookup.nodes.front()), .width = 1.6, .fade = fade},
        context.markerEdge(lookup.nodes.front()));
}

// Outwards, but leaning away from a close neighbour, so that two labels part and do not pile up.
QPointF labelDirection(const LayoutContext& context, double turns) {
    constexpr double closePixels = 60;
    bool ahead = false;
    bool behind = false;
    for (const Hash other : context.result.after().keys->hashes()) {
        const double pixels =
            std::remainder(context.space.fraction(other) - turns, 1.0) * context.geometry().pixelsPerTurn();
        ahead = ahead || (pixels > 0 && pixels < closePixels);
        behind = behind || (pixels < 0 && pixels > -closePixels);
    }
    return direction(turns + (behind ? 0.1 : 0) - (ahead ? 0.1 : 0));
}

void labelKey(LayoutContext& context, const std::string& key, Hash hash, double outwards, bool moves) {
    const double turns = context.space.fraction(hash);
    const QString text = context.space.isReadable() && !context.isSmall()
                             ? LayoutContext::tr("%1 · %2").arg(brief(key, 20), QString::number(hash))
                             : brief(key, 24);
    Label label =
        LayoutContext::label(text, uiFont(12, moves ? QFont::DemiBold : QFont::Normal), context.theme.text);
    label.backing = withAlpha(context.theme.canvas, 0.7);
    const QPointF anchor = context.geometry().at(turns, outwards + 7);
    if (context.isSmall()) {
        context.placeLabel(label, anchor, labelDirection(context, turns));
    } else if (!context.placeLabel(label, anchor, labelDirection(context, turns)) &&
               !context.placeLabel(label, anchor, direction(turns), 15)) {
        context.placeLabel(label, context.geometry().at(turns, context.innerEdge - 2), -direction(turns), 15);
    }
}

void addNamedKeys(LayoutContext& context) {
    const State& before = context.result.before();
    const State& after = context.result.after();
    const double outwards = context.scene.bandHalfWidth + (context.isSmall() ? 15 : 22);
    for (std::size_t index = 0; index < after.load.keys; ++index) {
        const std::string key = after.keys->keys().text(index);
        const Hash hash = after.keys->hash()(key);
        const NodeId from = before.ownerOf(key);
        const NodeId to = after.ownerOf(key);
        if (context.scene.density == Density::Labelled && !context.options.quiz.conceals) {
            const bool changes = before.placement != after.placement;
            if (changes && context.keysStay()) {
                addSuccessorArrow(context, before, hash, outwards, Fade::OutWithChange);
            }
            addSuccessorArrow(context, after, hash, outwards, changes ? Fade::InWithChange : Fade::None);
        }
        const QPointF at = context.geometry().at(context.space.fraction(hash), outwards);
        if (context.isVisible(at)) {
            context.scene.keys.push_back(dotFor(context, at, 5, from, to));
            if (context.options.found == nullptr || context.options.found->text != key) {
                labelKey(context, key, hash, outwards, from != to);
            }
        }
    }
}

} // namespace

void layOutKeys(LayoutContext& context) {
    if (context.options.targetPeak) {
        return;
    }
    if (context.namesKeys) {
        addNamedKeys(context);
        return;
    }
    if (context.scene.density == Density::Neutral) {
        addDensityOutline(context);
        return;
    }
    // Another hash puts the keys elsewhere, so one set of dots gives way to the other.
    if (!context.keysStay() && context.before != nullptr) {
        addDots(context, context.result.before(), Fade::OutWithChange);
    }
    const std::size_t stride =
        addDots(context, context.result.after(), context.keysStay() ? Fade::None : Fade::InWithChange);
    addNote(context, stride == 1 ? LayoutContext::tr("Each dot is a key")
                                 : LayoutContext::tr("Dots: 1 key in %1, sampled").arg(countText(stride)));
}

} // namespace ringscope
