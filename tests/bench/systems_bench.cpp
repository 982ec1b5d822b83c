// Times real systems' schemes against libmemcached, and the opening of large files. Prints Markdown tables.
#include "app/common/scenario_file.h"
#include "core/analysis/evaluator.h"
#include "tests/bench/report.h"
#include "tests/live/real_ketama.h"
#include "tests/support/obvious.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <cstdio>
#include <fstream>
#include <random>

using namespace ringscope;
using namespace ringscope::bench;
using testing::RealKetama;

namespace {

std::string hostOf(std::size_t server) {
    return "10.0." + std::to_string(server / 250) + '.' + std::to_string(server % 250 + 1);
}

RealKetama realKetama(std::size_t servers) {
    RealKetama real;
    for (std::size_t server = 0; server < servers; ++server) {
        real.add(hostOf(server), 11'211, 1);
    }
    return real;
}

Scenario ourKetama(std::size_t servers, const std::vector<std::string>& keys) {
    std::string list;
    for (std::size_t server = 0; server < servers; ++server) {
        list += hostOf(server) + ":11211:1\n";
    }
    Scenario scenario = readSource(list).scenario;
    scenario.keys = KeySource::list(std::vector<std::string_view>(keys.begin(), keys.end()));
    return scenario;
}

void route(const RealKetama& real, const std::vector<std::string>& keys, std::vector<NodeId>& owners) {
    std::ranges::transform(keys, owners.begin(),
                           [&](const std::string& key) { return nodeAt(real.serverOf(key) + 1); });
}

void timeRouting(const std::vector<std::string>& keys) {
    const RealKetama real = realKetama(medium.nodes);
    const State state = Evaluator().state(ourKetama(medium.nodes, keys), 0);
    std::vector<NodeId> expected(keys.size());
    std::vector<NodeId> owners(keys.size());
    const double baseline = leastMilliseconds(5, [&] { route(real, keys, expected); });
    TextBatch room;
    const double ours = leastMilliseconds(5, [&] {
        for (std::size_t first = 0; first < keys.size(); first += batchSize) {
            state.route({.first = first, .count = std::min(batchSize, keys.size() - first), .worker = 0},
                        room, &owners[first]);
        }
    });
    expectSame(owners == expected);
    const double perKey = 1e6 / static_cast<double>(keys.size());
    row("Hash and route a key, ketama", medium, baseline * perKey, ours * perKey, "ns");
}

// At some sizes rounding changes every server's points, and at the others only the newcomer's.
void timeWhatIf(std::size_t servers, const std::vector<std::string>& keys) {
    Scenario scenario = ourKetama(servers, keys);
    scenario.steps = {{.add = {scenario.start.nodes.back()}}};
    scenario.start.nodes.pop_back();
    std::vector<NodeId> before(keys.size());
    std::vector<NodeId> after(keys.size());
    route(realKetama(servers - 1), keys, before);
    const RealKetama real = realKetama(servers);
    const double baseline = leastMilliseconds(5, [&] { route(real, keys, after); });
    std::size_t moved = 0;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        moved += before[key] != after[key] ? 1 : 0;
    }
    Evaluator warm;
    warm.step(scenario, 0);
    const double ours = leastMilliseconds(
        30, [&] { expectSame(Evaluator(warm).step(scenario, 1).migration.movedKeys == moved); });
    row("Add server " + std::to_string(servers) + ", to loads and migration", medium, baseline, ours, "ms");
}

void writeNodetoolRing(std::ostream& file) {
    std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed): the same file on every run
    std::map<std::int64_t, std::size_t> tokens;
    while (tokens.size() < large.nodes * 256) {
        tokens.emplace(static_cast<std::int64_t>(random()), tokens.size() / 256);
    }
    file << "Datacenter: dc1\n==========\nAddress  Rack  Status State  Load  Owns  Token\n"
         << std::string(80, ' ') << tokens.rbegin()->first << '\n';
    for (const auto& [token, node] : tokens) {
        file << hostOf(node) << "       rack" << node % 3
             << "       Up     Normal  113.55 GiB      0.30%               " << token << std::string(24, ' ')
             << '\n';
    }
}

// The peak is that of all children so far, so these must come in order of size.
void timeLoad(const char* work, const QStringList& arguments) {
    const double time = timeProcess(RINGSCOPE_CLI, QStringList{"load", "--json"} + arguments, 3);
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    std::printf("| %s | %.0f ms | %ld MB |\n", work, time, children.ru_maxrss * 1'024 / 1'000'000);
    std::fflush(stdout);
}

void timeFiles() {
    const QTemporaryDir folder;
    const auto write = [&](const QString& name, const std::function<void(std::ostream&)>& fill) {
        std::ofstream file(folder.filePath(name).toStdString());
        fill(file);
        return folder.filePath(name);
    };
    const auto keyFile = [&](const QString& name, bool isTable) {
        return write(name, [&](std::ostream& file) {
            file << (isTable ? "key,count\n" : "");
            for (std::size_t key = 0; key < large.keys; ++key) {
                file << "user:" << key << ":profile" << (isTable ? ',' + std::to_string(key % 9 + 1) : "")
                     << '\n';
            }
        });
    };
    std::puts("| `ringscope-cli load` | Time | Peak memory |\n|---|--:|--:|");
    timeLoad("`nodetool ring`, 1,000 nodes of 256 tokens", {write("ring.txt", writeNodetoolRing)});
    const QString nodes = write("nodes.txt", [](std::ostream& file) {
        for (std::size_t server = 0; server < medium.nodes; ++server) {
            file << hostOf(server) << '\n';
        }
    });
    timeLoad("A list of 10 million keys", {nodes, "--keys", keyFile("keys.txt", false)});
    timeLoad("A CSV table of 10 million keys and counts", {nodes, "--keys", keyFile("keys.csv", true)});
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // First, since a child's peak starts from this process's size.
    timeFiles();
    std::puts("\n| Work | Size | libmemcached | Ringscope | Ratio |\n|---|---|--:|--:|--:|");
    const std::vector<std::string> keys = obvious::patternKeys("user:", medium.keys);
    timeRouting(keys);
    timeWhatIf(medium.nodes - 1, keys);
    timeWhatIf(medium.nodes, keys);
}
