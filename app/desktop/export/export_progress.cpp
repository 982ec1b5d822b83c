#include "app/desktop/export/export_progress.h"

#include "core/base/work.h"

#include <QEventLoop>
#include <QTimer>

namespace ringscope {
namespace {

void runEventsBriefly() {
    QEventLoop loop;
    QTimer::singleShot(1, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
}

} // namespace

void ExportProgress::startPart(std::size_t index, std::size_t count) {
    partLength_ = 1 / static_cast<double>(count);
    partStart_ = static_cast<double>(index) * partLength_;
    report(0);
}

void ExportProgress::report(double withinPart) {
    // A part may be several computations, each of which starts again from 0.
    reached_ = std::max(reached_, partStart_ + withinPart * partLength_);
    listener_(reached_);
}

void ExportProgress::waitWhile(const std::function<std::optional<double>()>& busy) {
    constexpr double shareOfWaiting = 0.8;
    while (const std::optional<double> fraction = busy()) {
        report(*fraction * shareOfWaiting);
        runEventsBriefly();
    }
}

void ExportProgress::waitFor(std::future<void> work) {
    const auto isRunning = [&] {
        return work.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    };
    try {
        waitWhile([&] { return isRunning() ? std::optional(0.0) : std::nullopt; });
    } catch (const Cancelled&) {
        // An encoder cannot be interrupted, and dropping its future would block.
        while (isRunning()) {
            runEventsBriefly();
        }
        throw;
    }
    work.get();
}

} // namespace ringscope
