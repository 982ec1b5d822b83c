#include "core/traffic/run.h"

#include <numeric>

namespace ringscope {

std::uint32_t Tally::errors() const {
    return std::reduce(outcomes.begin() + static_cast<std::ptrdiff_t>(Outcome::Refused), outcomes.end());
}

Tally& Tally::operator+=(const Tally& other) {
    requests += other.requests;
    std::ranges::transform(outcomes, other.outcomes, outcomes.begin(), std::plus{});
    stale += other.stale;
    delayed += other.delayed;
    backend += other.backend;
    return *this;
}

Tally Run::total() const {
    Tally sum;
    for (const Second& second : seconds) {
        sum += second;
    }
    return sum;
}

std::span<const Second> Run::wholeSeconds() const {
    return std::span(seconds).first(
        std::clamp<std::size_t>(static_cast<std::size_t>(end + 1e-6), 1, seconds.size()));
}

std::size_t Run::secondAt(double time) const {
    return std::min(static_cast<std::size_t>(std::max(0.0, time)), wholeSeconds().size() - 1);
}

} // namespace ringscope
