#include "app/common/run_series.h"

#include <iomanip>
#include <sstream>

namespace ringscope {

std::vector<NamedCount> namedCounts(const Tally& tally) {
    return {{"requests", tally.requests},
            {"hits", tally.hits()},
            {"backend", tally.backend},
            {"errors", tally.errors()},
            {"client_hits", tally[Outcome::ClientHit]},
            {"fetched", tally[Outcome::Fetched]},
            {"coalesced", tally[Outcome::Coalesced]},
            {"writes", tally[Outcome::Written]},
            {"refused", tally[Outcome::Refused]},
            {"timed_out", tally[Outcome::TimedOut]},
            {"overloaded", tally[Outcome::Overloaded]},
            {"lost", tally[Outcome::Lost]},
            {"stale", tally.stale},
            {"delayed", tally.delayed}};
}

std::string seriesCsv(const Run& run) {
    const std::vector<NodeId> nodes =
        run.secondsPerFrame == 1 ? nodesEverPresent(run.scenario) : std::vector<NodeId>{};
    std::ostringstream csv;
    csv << std::fixed << std::setprecision(0) << 't';
    for (const NamedCount& count : namedCounts({})) {
        csv << ',' << count.name;
    }
    csv << ",busiest_node,bytes_copied,bytes_left";
    for (const NodeId node : nodes) {
        // The prefix also keeps a spreadsheet from reading a name as a formula.
        csv << ',' << std::quoted("node " + run.scenario.start.name(node), '"', '"');
    }
    for (std::size_t second = 0; second < run.seconds.size(); ++second) {
        const Second& row = run.seconds[second];
        csv << '\n' << second;
        for (const NamedCount& count : namedCounts(row)) {
            csv << ',' << count.value;
        }
        csv << ',' << row.busiestRequests << ',' << row.bytesCopied << ',' << row.bytesLeft;
        for (const NodeId node : nodes) {
            csv << ',' << run.frames[second].nodes[node].requests;
        }
    }
    csv << '\n';
    return std::move(csv).str();
}

} // namespace ringscope
