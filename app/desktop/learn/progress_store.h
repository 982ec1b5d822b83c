#pragma once

#include "core/learn/progress.h"

#include <QString>

#include <functional>

namespace ringscope {

// The learner's progress, in a file of the user's. Nothing that is wrong with that file stops any learning.
class ProgressStore {
public:
    ProgressStore();

    [[nodiscard]] const LearnerProgress& progress() const { return progress_; }
    // Returns why the change could not be saved, or nothing.
    QString change(const std::function<void(LearnerProgress&)>& change);

    static QString path();

private:
    enum class Found : std::uint8_t { Usable, Damaged, Later };

    Found load();

    LearnerProgress progress_;
    bool unsaved_ = false;
};

} // namespace ringscope
