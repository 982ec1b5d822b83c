#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace ringscope {

// What one learner has done. Time is counted in questions, so a week away changes nothing.
struct LearnerProgress {
    struct Topic {
        std::uint64_t asked = 0;
        std::uint64_t right = 0;
        std::uint64_t streak = 0;
        std::uint64_t due = 0; // the question at which it should come back

        [[nodiscard]] bool isWeak() const { return right < asked && streak < 2; }
        bool operator==(const Topic&) const = default;
    };

    std::set<std::string> lessonsDone;
    std::map<std::string, Topic> topics;
    std::uint64_t asked = 0;

    // A missed topic is due again almost at once, and each right answer in a row doubles the wait.
    void record(const std::string& topic, bool right);
    // The one that is due soonest; one never asked counts as due now. There must be some.
    [[nodiscard]] const std::string& nextTopic(std::span<const std::string> candidates) const;

    bool operator==(const LearnerProgress&) const = default;
};

// Throws Problem: UnknownFormat for a later version's file.
LearnerProgress readProgress(std::string_view text);
std::string writeProgress(const LearnerProgress& progress);

} // namespace ringscope
