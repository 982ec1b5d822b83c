#pragma once

#include "core/base/work.h"

#include <QString>

#include <thread>

namespace ringscope {

// While it lives, shows on standard error how far some work has come, once that has taken a while.
class Progress {
public:
    explicit Progress(const QString& text);

    [[nodiscard]] Work work() { return {{}, done_}; }

private:
    std::atomic<double> done_ = 0;
    std::jthread reporter_;
};

} // namespace ringscope
