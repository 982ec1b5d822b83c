#include "app/desktop/traffic/runs.h"

#include "core/traffic/simulate.h"

namespace ringscope {

void Runs::request(const Scenario& scenario) {
    if (requested_ != scenario) {
        requested_ = scenario;
        resume();
    }
}

void Runs::resume() {
    if (!requested_) {
        return;
    }
    jobs_.submit([this, scenario = *requested_](const Work& work) {
        return [this, result = std::make_shared<const JudgedRun>(simulate(scenario, work))] {
            if (requested_ == result->run.scenario) {
                current_ = result;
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
