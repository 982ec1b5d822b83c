#include "core/traffic/simulate.h"

#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/traffic/hot_keys.h"
#include "core/traffic/tier.h"

namespace ringscope {
namespace {

constexpr std::size_t samplesPerFrame = 24;
constexpr std::size_t hottestKept = 8;
constexpr std::size_t mostFrames = 3'600;
constexpr std::size_t mostNodeSeconds = 2'000'000;

Run emptyRun(const Scenario& scenario) {
    validate(scenario);
    Run run{.scenario = scenario, .end = Schedule(scenario).end};
    if (run.end > limits::runSeconds) {
        throw Problem(Fault::RunTooLong, {}, {shown(run.end)});
    }
    if (run.end * scenario.traffic.rate > limits::requests) {
        throw Problem(Fault::TooManyRequests, {}, {shown(scenario.traffic.rate), shown(run.end)});
    }
    run.seconds.resize(static_cast<std::size_t>(std::max(1.0, std::ceil(run.end - 1e-9))));
    const std::size_t frames =
        std::clamp<std::size_t>(mostNodeSeconds / scenario.start.idCount(), 1, mostFrames);
    run.secondsPerFrame = (run.seconds.size() + frames - 1) / frames;
    return run;
}

class Simulation {
public:
    Simulation(const Scenario& scenario, const Work& work)
        : work_(work.part(0.05, 1)),
          clock_{scenario.traffic.rate},
          run_(emptyRun(scenario)),
          last_(clock_.tickAt(run_.end)),
          membership_(scenario),
          router_(scenario, countKeys(scenario, run_.end)),
          demand_(scenario, run_.end, work.part(0, 0.01)),
          machines_(scenario.traffic, membership_),
          hotKeys_(demand_.keyCount()),
          nextChange_(clock_.tickAt(membership_.nextTime())) {
        router_.follow(membership_.routed(), work.part(0.01, 0.02));
        machines_.follow();
        tier_ = (scenario.traffic.store ? makeStoreTier : makeCacheTier)({.traffic = scenario.traffic,
                                                                          .demand = demand_,
                                                                          .membership = membership_,
                                                                          .router = router_,
                                                                          .machines = machines_,
                                                                          .run = run_},
                                                                         work.part(0.02, 0.05));
    }

    Run play() && {
        for (std::size_t second = 0; second < run_.seconds.size(); ++second) {
            playSecond(second);
        }
        tier_->finish();
        run_.routing = membership_.routing();
        run_.marks = membership_.marks();
        if (const Traffic& traffic = run_.scenario.traffic; traffic.workload == Workload::HotKey) {
            run_.marks.push_back({.time = traffic.hotAt, .kind = Mark::Kind::HotKey});
        }
        std::erase_if(run_.marks, [&](const Mark& mark) { return mark.time >= run_.end; });
        std::ranges::stable_sort(run_.marks, {}, &Mark::time);
        return std::move(run_);
    }

private:
    // For a stretch of work that leaves the progress where it is.
    [[nodiscard]] Work here() const { return work_.part(1.0 * now_ / last_, 1.0 * now_ / last_); }

    void makeDueChanges() {
        while (nextChange_ <= now_) {
            tier_->settle(now_);
            const Membership::Change change = membership_.advance();
            if (change.reroutes) {
                router_.follow(membership_.routed(), here());
            }
            machines_.follow();
            tier_->follow(change, here());
            nextChange_ = clock_.tickAt(membership_.nextTime());
        }
    }

    void playSecond(std::size_t second) {
        Second& row = run_.seconds[second];
        const Tick first = now_;
        const Tick end = std::min(last_, clock_.tickAt(static_cast<double>(second + 1)));
        const bool opensFrame = second % run_.secondsPerFrame == 0;
        if (opensFrame) {
            run_.frames.push_back({.nodes = PerNode<NodeSecond>(membership_.planned().idCount())});
        }
        Frame& frame = run_.frames.back();
        row.requests = end - first;
        hotKeys_.startSecond(first, row.requests);
        makeDueChanges();
        tier_->startSecond(second);
        const std::uint64_t parts = opensFrame ? samplesPerFrame : 1;
        for (std::uint64_t part = 1; part <= parts; ++part) {
            router_.completeIfItPays(here());
            const auto sample = playUntil(first + static_cast<Tick>(row.requests * part / parts), row);
            if (sample && opensFrame) {
                frame.samples.push_back(*sample);
            }
        }
        std::vector<HotKey> hottest = hotKeys_.hottest();
        tier_->endSecond(second, hottest);
        for (std::size_t rank = 0; opensFrame && rank < std::min(hottest.size(), hottestKept); ++rank) {
            router_.prepare({&hottest[rank].key, 1});
            hottest[rank].owner = router_.owner(hottest[rank].key);
            frame.hottest.push_back(hottest[rank]);
        }
        tier_->settle(now_);
        if (machines_.endSecond(static_cast<double>(second + 1), row, frame)) {
            tier_->follow({}, here());
            nextChange_ = clock_.tickAt(membership_.nextTime());
        }
    }

    // Returns the last request, if there was any.
    std::optional<SampledRequest> playUntil(Tick end, Tally& tally) {
        std::optional<SampledRequest> sample;
        while (now_ < end) {
            work_.reach(1.0 * now_ / last_);
            makeDueChanges();
            const std::span<KeyId> keys =
                std::span(keys_).first(std::min<std::size_t>(batchSize, std::min(end, nextChange_) - now_));
            demand_.draw(now_, keys);
            router_.prepare(keys);
            hotKeys_.count(keys);
            sample = {.key = keys.back(), .answer = tier_->serve(now_, keys, tally)};
            now_ += static_cast<Tick>(keys.size());
        }
        return sample;
    }

    Work work_;
    Clock clock_;
    Run run_;
    Tick now_ = 0;
    Tick last_;
    Membership membership_;
    Router router_;
    Demand demand_; // after the parts that may refuse the run, since it is slow to make
    Machines machines_;
    HotKeys hotKeys_;
    Tick nextChange_;
    std::unique_ptr<Tier> tier_;
    std::array<KeyId, batchSize> keys_{};
};

} // namespace

Run simulate(const Scenario& scenario, const Work& work) {
    return Simulation(scenario, work).play();
}

} // namespace ringscope
