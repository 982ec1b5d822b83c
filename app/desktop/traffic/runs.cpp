#include "app/desktop/traffic/runs.h"

#include "core/traffic/simulate.h"

namespace ringscope {

namespace {

Scenario withoutRemedies(Scenario scenario) {
    scenario.traffic.remedies.clear();
    for (const TrafficNumber& number : trafficNumbers()) {
        if (number.remedy) {
            scenario.traffic.*number.member = Traffic{}.*number.member;
        }
    }
    return scenario;
}

} // namespace

void Runs::pinForRemedies() {
    if (!pinned_) {
        setPinned(true);
        pinIsForRemedies_ = true;
    }
}

void Runs::request(const Scenario& scenario, const std::optional<Scenario>& against) {
    if (requested_ != scenario || against_ != against) {
        requested_ = scenario;
        if (against_ || (pinned_ && pinIsForRemedies_ &&
                         withoutRemedies(pinned_->run.scenario) != withoutRemedies(scenario))) {
            pinned_ = nullptr;
        }
        against_ = against;
        resume();
    }
}

void Runs::resume() {
    if (!requested_) {
        return;
    }
    jobs_.submit([this, scenario = *requested_, against = against_](const Work& work) {
        const auto earlier =
            against ? std::make_shared<const JudgedRun>(simulate(*against, work.part(0, 0.5))) : nullptr;
        const auto result =
            std::make_shared<const JudgedRun>(simulate(scenario, work.part(against ? 0.5 : 0, 1)));
        return [this, against, earlier, result] {
            if (requested_ == result->run.scenario && against_ == against) {
                current_ = result;
                pinned_ = earlier ? earlier : pinned_;
                emit changed();
            }
        };
    });
}

void Runs::clear() {
    requested_.reset();
    current_.reset();
    setPinned(false);
}

void Runs::setPinned(bool pinned) {
    pinned_ = pinned ? current_ : nullptr;
    pinIsForRemedies_ = false;
    emit changed();
}

void Runs::share(const Runs& other) {
    current_ = other.current_;
    pinned_ = other.pinned_;
    requested_ = current_ ? std::optional(current_->run.scenario) : std::nullopt;
    emit changed();
}

const JudgedRun* Runs::overlaid() const {
    const auto withoutOffers = [](Scenario scenario) {
        std::erase_if(scenario.traffic.remedies, [](const auto& entry) { return !entry.second; });
        return scenario;
    };
    return pinned_ && current_ &&
                   withoutOffers(pinned_->run.scenario) != withoutOffers(current_->run.scenario)
               ? pinned_.get()
               : nullptr;
}

} // namespace ringscope
