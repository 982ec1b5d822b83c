#pragma once

#include <functional>
#include <future>
#include <optional>

namespace ringscope {

// An export draws widgets, so it runs on the GUI thread. This keeps the event loop going meanwhile.
class ExportProgress {
public:
    // Hears often how far the export has come, from 0 to 1, and may throw Cancelled.
    using Listener = std::function<void(double)>;

    explicit ExportProgress(Listener listener = [](double /*fraction*/) {})
        : listener_(std::move(listener)) {}

    void startPart(std::size_t index, std::size_t count);
    // Waits while `busy` tells how far some background work has come.
    void waitWhile(const std::function<std::optional<double>()>& busy);
    // Waits for work on another thread, and throws what that threw.
    void waitFor(std::future<void> work);

private:
    void report(double withinPart);

    Listener listener_;
    double partStart_ = 0;
    double partLength_ = 1;
    double reached_ = 0;
};

} // namespace ringscope
