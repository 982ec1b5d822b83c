#include "app/desktop/export/formats.h"
#include "app/desktop/export/gif_writer.h"

namespace ringscope {
namespace {

struct Shot {
    std::size_t page;
    double progress;
    int hundredths; // of a second
};

std::vector<Shot> shotsOf(const Workspace& workspace, const PageRange& pages) {
    constexpr int fewestShots = 20;
    constexpr int usualDelay = 8;
    // Browsers slow down anything quicker.
    constexpr int leastDelay = 2;
    constexpr int lastDelay = 70;
    std::vector<Shot> shots;
    for (std::size_t page = pages.first; page < pages.end; ++page) {
        Workspace::Pace pace = workspace.pace(page);
        // Alone, a page has no others to keep in proportion with.
        if (pages.end - pages.first == 1) {
            pace.moving = Playback::secondsPerStep;
        }
        const int count = pace.moving > 0 ? std::max(fewestShots, qFloor(pace.moving * 100 / usualDelay)) : 0;
        const int delay = std::clamp(qRound(pace.moving * 100 / fewestShots), leastDelay, usualDelay);
        for (int shot = 0; shot < count; ++shot) {
            shots.push_back({.page = page, .progress = 1.0 * shot / count, .hundredths = delay});
        }
        shots.push_back(
            {.page = page, .progress = 1, .hundredths = std::max(delay, qRound(pace.resting * 100))});
    }
    shots.back().hundredths = std::max(shots.back().hundredths, lastDelay);
    return shots;
}

} // namespace

QByteArray encodeGif(ExportFigure& figure, const PageRange& pages) {
    const std::vector<Shot> shots = shotsOf(figure.workspace(), pages);
    GifWriter writer(figure.pixels());
    // Each frame is encoded while the next is drawn.
    std::future<void> encoding = std::async(std::launch::async, [] {});
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        figure.progress().startPart(index, shots.size());
        figure.workspace().showPage(shot.page, shot.progress);
        const QImage frame = figure.image();
        figure.progress().waitFor(std::move(encoding));
        encoding =
            std::async(std::launch::async, [&writer, frame, shot] { writer.add(frame, shot.hundredths); });
    }
    figure.progress().waitFor(std::move(encoding));
    QByteArray bytes;
    figure.progress().waitFor(std::async(std::launch::async, [&] { bytes = writer.finish(); }));
    return bytes;
}

} // namespace ringscope
