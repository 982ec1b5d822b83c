#include "app/desktop/tune/tuning.h"

#include <cmath>

namespace ringscope {
namespace {

// Another label for every point is the same as other names, and keeps the nodes recognisable.
Cluster reshuffled(Cluster cluster, int shuffle) {
    if (shuffle != 0) {
        cluster.placement.label = std::to_string(shuffle) + "~" + cluster.placement.label;
    }
    return cluster;
}

std::vector<std::pair<std::size_t, Luck>> bandOver(const Cluster& cluster,
                                                   const std::vector<std::size_t>& counts, const Work& work) {
    constexpr int intervals = 15;
    std::vector<std::pair<std::size_t, Luck>> band;
    for (int index = 0; index <= intervals; ++index) {
        const double part = 1.0 * index / intervals;
        const auto least = static_cast<double>(counts.front());
        const auto count = static_cast<std::size_t>(
            std::round(least * std::pow(static_cast<double>(counts.back()) / least, part)));
        if (band.empty() || band.back().first != count) {
            band.emplace_back(count, luckAt(cluster, count, work.part(part, part)));
        }
    }
    return band;
}

} // namespace

void Tuning::setCluster(const Cluster& cluster) {
    Cluster unchanged = cluster_;
    unchanged.placement.vnodes = cluster.placement.vnodes;
    const bool sameShape = most_ > 0 && placesAlike(unchanged, cluster);
    const bool sameCount = sameShape && settingOf(cluster_) == settingOf(cluster);
    cluster_ = cluster;
    most_ = mostSetting(cluster);
    if (!sameCount && std::exchange(shuffle_, 0) != 0) {
        curve_.reset();
    }
    if (!sameShape) {
        curve_.reset();
        band_.clear();
        advice_.reset();
    }
    tryCount(sameCount ? count_ : settingOf(cluster));
    restart();
}

void Tuning::tryCount(std::size_t vnodes) {
    count_ = std::max<std::size_t>(1, std::min(vnodes, most_));
    requestPreview();
}

void Tuning::setTarget(double peak) {
    target_ = peak;
    advice_.reset();
    restart();
}

void Tuning::setShuffle(int shuffle) {
    shuffle_ = shuffle;
    curve_.reset();
    requestPreview();
    restart();
}

void Tuning::requestPreview() {
    previews_.submit([this, cluster = reshuffled(cluster_, shuffle_), count = count_](const Work& work) {
        const Scenario ring{
            .start = turnedTo(cluster, count), .steps = {}, .keys = KeySource::pattern("{}", 0)};
        const State state = evaluator_.state(ring, 0, work);
        return [this, result = std::make_shared<const StepResult>(stillResult(state))] {
            preview_ = result;
            emit previewChanged();
        };
    });
    previews_.linger();
}

void Tuning::fitTop() {
    // Each setting of a real system is built from nothing, so its range stays near the present one.
    const std::size_t usual = knobOf(cluster_) == Knob::VirtualNodes ? 1'000 : 16 * settingOf(cluster_);
    const std::size_t wanted =
        std::max({usual, settingOf(cluster_), advice_.value_or(Advice{}).setting.value_or(0) * 5 / 4});
    const std::size_t top = std::max<std::size_t>(1, std::min(wanted, most_));
    // While new advice is on its way the old range stays, so that the chart does not jump twice.
    if ((advice_ || !curve_) && std::exchange(top_, top) != top) {
        curve_.reset();
        band_.clear();
    }
}

void Tuning::restart() {
    ++inputs_;
    resume();
    emit studyChanged();
}

template <typename Compute, typename Keep>
void Tuning::study(const Compute& compute, const Keep& keep) {
    studies_.submit([this, compute, keep, inputs = inputs_](const Work& work) {
        return [this, keep, inputs, result = compute(work)] {
            if (inputs == inputs_) {
                keep(result);
                restart();
            }
        };
    });
}

void Tuning::resume() {
    fitTop();
    if (!curve_) {
        study(
            [cluster = cluster_, top = top_, shuffle = shuffle_](const Work& work) {
                Curve curve{.counts = roundSettings(cluster, 1, top), .own = {}, .reshuffled = {}};
                if (curve.counts.empty() || curve.counts.back() < top) {
                    curve.counts.push_back(top);
                }
                curve.own = sweep(cluster, curve.counts, work);
                if (shuffle != 0) {
                    curve.reshuffled = sweep(reshuffled(cluster, shuffle), curve.counts, work);
                }
                return curve;
            },
            [this](const Curve& curve) { curve_ = curve; });
    } else if (!advice_) {
        study([cluster = cluster_,
               target = target_](const Work& work) { return advise(cluster, target, work); },
              [this](const Advice& advice) { advice_ = advice; });
    } else if (band_.empty()) {
        study([cluster = cluster_,
               counts = curve_->counts](const Work& work) { return bandOver(cluster, counts, work); },
              [this](const auto& band) { band_ = band; });
    }
}

} // namespace ringscope
