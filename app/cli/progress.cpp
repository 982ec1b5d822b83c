#include "app/cli/progress.h"

#include <QTextStream>

#include <unistd.h>

#include <condition_variable>

namespace ringscope {
namespace {

void report(const std::stop_token& stop, const QString& text, const std::atomic<double>& done) {
    // A terminal gets one line that is redrawn and then cleared. A log gets a few whole ones.
    const bool terminal = isatty(STDERR_FILENO) != 0;
    const std::chrono::milliseconds interval(terminal ? 200 : 2'000);
    QTextStream errors(stderr);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    bool drawn = false;
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        errors << text << ' ' << qRound(done * 100) << (terminal ? "%\r" : "%\n") << Qt::flush;
        drawn = terminal;
    }
    if (drawn) {
        errors << "\x1b[K";
    }
}

} // namespace

Progress::Progress(const QString& text)
    : reporter_([this, text](const std::stop_token& stop) { report(stop, text, done_); }) {}

} // namespace ringscope
