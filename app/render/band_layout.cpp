#include "app/render/layout_context.h"
#include "app/render/quad.h"

namespace ringscope {
namespace {

// Sums ranges of any width into a track's bins.
class Bins {
public:
    explicit Bins(const RingGeometry& geometry)
        : window_(geometry.window()),
          count_(static_cast<std::size_t>(std::ceil(geometry.windowPixels() * binsPerPixel))),
          rises_(count_ + 2) {}

    // Ranges are then drawn at least about a pixel wide, or less if so many would fill the band.
    void keepVisible(std::size_t rangeCount) {
        leastWidth_ = std::min(1.4 * binsPerPixel, 0.3 * size() / static_cast<double>(rangeCount + 1));
    }

    void add(double fromTurns, double toTurns, QRgb color) {
        const double from = window_.along(fromTurns) * size();
        const double to = window_.along(toTurns) * size();
        // Half of what it lacks, if anything. std::max would be a branch that cannot be predicted.
        const double lack = leastWidth_ - (to - from);
        const double growth = (lack + std::abs(lack)) / 4;
        const auto channels =
            __builtin_convertvector((QuadInt{qRed(color), qGreen(color), qBlue(color), 255}), QuadFloat);
        addFrom(from - growth, channels);
        addFrom(to + growth, -channels);
    }

    [[nodiscard]] std::vector<QRgb> colors() const {
        std::vector<QRgb> colors(count_);
        QuadFloat sum{};
        for (std::size_t bin = 0; bin < count_; ++bin) {
            sum += rises_[bin];
            // Rounding must not take a channel over the alpha, or below 0.
            const QuadFloat channels = greater(lesser(sum, fourTimes(sum[3])), fourTimes(0));
            const QuadInt mean = truncated(channels * (255 / std::max(255.0F, sum[3])) + 0.5F);
            colors[bin] = qRgba(mean[0], mean[1], mean[2], mean[3]);
        }
        return colors;
    }

private:
    [[nodiscard]] double size() const { return static_cast<double>(count_); }

    // Only a range's two edges are written, so that its width costs nothing.
    void addFrom(double edge, QuadFloat channels) {
        edge = std::min(std::max(edge, 0.0), size());
        const auto bin = static_cast<int>(edge);
        const QuadFloat uncovered = channels * static_cast<float>(edge - bin);
        rises_[bin] += channels - uncovered;
        rises_[bin + 1] += uncovered;
    }

    Window window_;
    std::size_t count_;
    std::vector<QuadFloat> rises_; // of red, green, blue and alpha, over the bin before
    double leastWidth_ = 0;
};

Track plainTrack(double inner, double outer, const QColor& color) {
    return {.inner = inner, .outer = outer, .before = {color.rgb()}};
}

// A track that shows `colorsOf(ring)` for the ring before the step, and then for the ring after it.
template <typename ColorsOf>
Track ownerTrack(const LayoutContext& context, double inner, double outer, const ColorsOf& colorsOf) {
    const auto colors = [&](const Ring* ring) {
        return ring != nullptr ? colorsOf(*ring) : Bins(context.geometry()).colors();
    };
    Track track{.inner = inner, .outer = outer, .before = colors(context.before)};
    if (context.after != context.before) {
        track.after = colors(context.after);
    }
    return track;
}

Track nodeTrack(const LayoutContext& context, double inner, double outer, NodeId node, const QColor& color) {
    return ownerTrack(context, inner, outer, [&](const Ring& ring) {
        const Window window = context.geometry().window();
        Bins bins(context.geometry());
        bins.keepVisible(static_cast<std::size_t>(ring.pointCount(node) * window.span));
        forEachVisibleArc(
            ring, window, [&](const Arc& arc) { return arc.owner == node; },
            [&](std::size_t /*index*/, double from, double to) { bins.add(from, to, color.rgb()); });
        return bins.colors();
    });
}

// A range whose colour is 0 is left out.
template <typename ColorOf>
std::vector<QRgb> movedColors(const LayoutContext& context, const ColorOf& colorOf) {
    // Beyond this many to the window, an even sample of them looks the same.
    constexpr std::size_t mostDrawn = 10'000;
    const std::span<const MovedRange> ranges = context.result.migration().ranges;
    const auto runs = visibleRuns(ranges, &MovedRange::last, context.space, context.geometry().window());
    const std::size_t count = runs[0].end - runs[0].first + runs[1].end;
    const std::size_t stride = 1 + count / mostDrawn;
    Bins bins(context.geometry());
    bins.keepVisible(count / stride);
    for (const VisibleRun& run : runs) {
        for (std::size_t index = run.first; index < run.end; index += stride) {
            __builtin_prefetch(&ranges[std::min(index + 16 * stride, run.end - 1)]);
            const MovedRange& range = ranges[index];
            const auto [from, to] = turnsOf(range, context.space);
            if (const QRgb color = colorOf(range); color != 0) {
                bins.add(run.turn + to - (to - from) * static_cast<double>(stride), run.turn + to, color);
            }
        }
    }
    return bins.colors();
}

void addLanes(LayoutContext& context) {
    const double half = context.laneWidth / 2 - 0.75;
    const bool changes = !context.result.migration().ranges.empty();
    std::vector<Track>& tracks = context.scene.tracks;
    for (const NodeId node : context.nodes) {
        const double middle = context.lanes[node].value_or(0);
        const QColor color = context.style.color(node);
        const bool pale = context.options.focus == NodeId::None ? changes : context.options.focus != node;
        tracks.push_back(
            plainTrack(middle - half, middle + half, mix(context.theme.canvas, context.theme.band, 0.4)));
        tracks.push_back(
            nodeTrack(context, middle - half, middle + half, node, pale ? context.theme.pale(color) : color));
        if (changes) {
            const auto gained = [&](const MovedRange& range) { return range.to == node ? color.rgb() : 0; };
            tracks.push_back({.inner = middle - half,
                              .outer = middle + half,
                              .fade = Fade::InWithChange,
                              .before = movedColors(context, gained)});
        }
    }
}

void addChange(LayoutContext& context) {
    const double half = context.scene.bandHalfWidth;
    std::vector<Track>& tracks = context.scene.tracks;
    if (context.scene.density == Density::Neutral) {
        const auto color = [&](const MovedRange& range) { return context.changeColor(range.from, range.to); };
        tracks.push_back({.inner = -half,
                          .outer = half,
                          .fade = Fade::InWithLight,
                          .before = movedColors(context, color)});
        return;
    }
    const std::vector<QRgb> oldOwners =
        movedColors(context, [&](const MovedRange& range) { return context.style.color(range.from).rgb(); });
    const double swollen = context.isCrowded() ? half : half + 3;
    tracks.push_back({.inner = -swollen,
                      .outer = swollen,
                      .fade = Fade::InWithLight,
                      .before = oldOwners,
                      .after = movedColors(context, [&](const MovedRange& range) {
                          return context.style.color(range.to).rgb();
                      })});
    // The old owner stays on as a thin line inside, so that the difference outlasts the animation.
    if (!context.isCrowded()) {
        tracks.push_back(
            {.inner = -half - 9, .outer = -half - 5, .fade = Fade::InWithChange, .before = oldOwners});
    }
}

} // namespace

void layOutBand(LayoutContext& context) {
    if (context.lanes.size() > 0) {
        addLanes(context);
        return;
    }
    const double half = context.scene.bandHalfWidth;
    std::vector<Track>& tracks = context.scene.tracks;
    tracks.push_back(plainTrack(-half, half, context.theme.band));

    if (context.scene.density != Density::Neutral) {
        tracks.push_back(ownerTrack(context, -half, half, [&](const Ring& ring) {
            Bins bins(context.geometry());
            forEachVisibleArc(
                ring, context.geometry().window(), everyArc, [&](std::size_t index, double from, double to) {
                    bins.add(from, to,
                             context.theme.pale(context.style.color(ring.arcs()[index].owner)).rgb());
                });
            return bins.colors();
        }));
    }
    const NodeId focus = context.options.focus;
    const bool changes = !context.result.migration().ranges.empty();
    if (changes) {
        addChange(context);
    }
    if (focus == NodeId::None && context.options.targetPeak && context.scene.density == Density::Neutral) {
        const NodeId busiest = context.result.after().load.peak(Measure::HashSpace).node;
        tracks.push_back(nodeTrack(context, -half, half, busiest, context.theme.hot));
    } else if (focus != NodeId::None) {
        // Over a change it takes only the outer edge, so that both can be read.
        const bool shares = changes && context.isCrowded();
        tracks.push_back(nodeTrack(context, shares ? half + 1 : -half, shares ? half + 5 : half, focus,
                                   context.style.color(focus)));
    }
}

} // namespace ringscope
