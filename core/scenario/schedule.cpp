#include "core/scenario/schedule.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <algorithm>

namespace ringscope {

Schedule::Schedule(const Scenario& scenario) : times{0} {
    const Traffic& traffic = scenario.traffic;
    const auto addUntimed = [&](std::size_t upTo, double nextTimed) {
        const double start = times.back();
        const std::size_t count = upTo + 1 - times.size();
        // They close up, if that is needed to come before a step that has a time.
        const double spacing =
            std::min(traffic.stepEvery, (nextTimed - start) / static_cast<double>(count + 1));
        for (std::size_t index = 1; index <= count; ++index) {
            times.push_back(start + spacing * static_cast<double>(index));
        }
    };
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        if (const std::optional<double> time = scenario.steps[index].at) {
            addUntimed(index, *time);
            times.push_back(*time);
        }
    }
    addUntimed(scenario.steps.size(), unlimited);
    if (traffic.workload == Workload::Trace) {
        end = static_cast<double>(scenario.keys.set->requestCount()) / traffic.rate;
    } else if (traffic.seconds != unlimited && traffic.seconds > times.back()) {
        end = traffic.seconds;
    } else {
        end = times.back() + traffic.stepEvery;
    }
}

std::size_t Schedule::stepAt(double time) const {
    return static_cast<std::size_t>(std::upper_bound(times.begin() + 1, times.end(), time) - times.begin()) -
           1;
}

double eventTime(const Scenario& scenario, std::size_t step) {
    const std::vector<double> times = Schedule(scenario).times;
    if (step > 0) {
        return times[step];
    }
    const double first =
        std::min(times.size() > 1 ? times[1] : unlimited,
                 scenario.traffic.workload == Workload::HotKey ? scenario.traffic.hotAt : unlimited);
    return first == unlimited ? 0 : first;
}

void checkTimes(const Scenario& scenario) {
    double earliest = 0;
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        const double time = scenario.steps[index].at.value_or(earliest);
        if (time < earliest || time > limits::runSeconds) {
            throw Problem(Fault::StepTime,
                          {.step = index + 1, .field = "steps[" + std::to_string(index) + "].at"},
                          {shown(time), shown(earliest)});
        }
        earliest = time;
    }
}

void fixTimes(Scenario& scenario) {
    const Schedule schedule(scenario);
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        scenario.steps[index].at = schedule.times[index + 1];
    }
}

} // namespace ringscope
