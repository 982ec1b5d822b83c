#pragma once

#include "app/common/step_result.h"
#include "app/render/node_style.h"
#include "app/render/quiz.h"
#include "app/render/scene.h"
#include "core/traffic/run.h"

#include <QSizeF>

namespace ringscope {

struct FoundKey {
    std::string text;
    Lookup lookup;
};

// One second of a simulated run, and how many seconds lie between one picture and the next.
struct LiveTraffic {
    const Run* run;
    std::size_t second;
    std::size_t beat;
};

// How the viewer has chosen to look at the ring.
struct RingOptions {
    QSizeF size;
    Camera camera{};
    bool lanes = false;
    Measure measure = Measure::Keys;
    NodeId focus = NodeId::None;
    const FoundKey* found = nullptr;
    std::optional<double> magnifier{};    // in turns; without it, the most telling place is chosen
    std::optional<double> targetPeak{};   // for tuning: spokes against this target, and no keys
    std::optional<LiveTraffic> traffic{}; // requests take the place of keys
    Quiz quiz{};
};

inline constexpr std::size_t mostLanes = 16;

bool canShowLanes(const StepResult& result);

Scene layOutRing(const StepResult& result, const NodeStyle& style, const Theme& theme,
                 const RingOptions& options);

} // namespace ringscope
