#include "tests/core/fixtures.h"

#include "core/base/named_table.h"
#include "core/formats/scenario_format.h"
#include "core/scenario/edits.h"

#include <QFile>
#include <QTest>

#include <numeric>

namespace ringscope::testing {

const HashFunction& hashNamed(std::string_view name) {
    return *findNamed(hashFunctions(), name);
}

std::string scenarioText(const std::string& members) {
    return R"({"format": 1, )" + members + "}";
}

Scenario scenarioWith(const std::string& members) {
    return parse(scenarioText(members));
}

Scenario example(const std::string& fileName) {
    QFile file(RINGSCOPE_SOURCE_DIR "/resources/examples/" + QString::fromStdString(fileName));
    if (!file.open(QFile::ReadOnly)) {
        qFatal("Cannot read the example %s", fileName.c_str());
    }
    return parse(file.readAll().toStdString());
}

std::string namesOf(const Cluster& cluster, const std::vector<NodeId>& nodes) {
    std::string names;
    for (const NodeId node : nodes) {
        names += names.empty() ? "" : " ";
        names += node == NodeId::None ? "-" : cluster.name(node);
    }
    return names;
}

std::optional<Fault> faultOf(const std::function<void()>& action) {
    const std::optional<Problem> problem = problemOf(action);
    return problem ? std::optional(problem->fault) : std::nullopt;
}

void forRandomScenarios(const Scheme& startingScheme, std::size_t steps, const ScenarioCheck& check) {
    constexpr unsigned seeds = 120;
    for (unsigned seed = 0; seed < seeds && !QTest::currentTestFailed(); ++seed) {
        RandomScenarios random(seed);
        Scenario scenario = random.scenario(startingScheme, steps);
        check(scenario, random);
        if (QTest::currentTestFailed()) {
            qWarning("Seed %u failed, with this scenario:\n%s", seed, writeScenario(scenario).c_str());
        }
    }
}

void forRandomScenariosOfEveryScheme(std::size_t steps, const ScenarioCheck& check) {
    for (const Scheme& scheme : schemes()) {
        forRandomScenarios(scheme, steps, check);
    }
}

std::vector<NodeId> ownersAt(const obvious::Textbook& scheme, std::span<const Hash> hashes) {
    std::vector<NodeId> owners(hashes.size());
    std::ranges::transform(hashes, owners.begin(), [&](Hash hash) { return scheme.owner({.hash = hash}); });
    return owners;
}

Scenario evenUnder(std::string_view scheme, std::size_t nodes, std::size_t keys) {
    Scenario scenario = evenScenario(nodes, PlacementSettings().vnodes, keys);
    scenario.start.placement.scheme = &schemeNamed(scheme);
    return scenario;
}

Scenario namedNodes(const Texts& names) {
    Scenario scenario;
    changeRoster(scenario, [&](Roster& roster) {
        for (const std::string& name : names) {
            scenario.start.nodes.push_back({.id = roster.enrol(name)});
        }
    });
    return scenario;
}

Node enrolled(Scenario& scenario, std::string_view name) {
    Node node;
    changeRoster(scenario, [&](Roster& roster) { node.id = roster.enrol(name); });
    return node;
}

State stateOf(const Scenario& scenario, std::size_t step) {
    return Evaluator().state(scenario, step);
}

void checkNear(double actual, double expected, double tolerance) {
    QVERIFY2(std::abs(actual - expected) <= tolerance,
             qPrintable(QString("%1 is not within %2 of %3").arg(actual).arg(tolerance).arg(expected)));
}

std::vector<Hash> toySpace() {
    std::vector<Hash> positions(hashNamed("toy").space.last + 1);
    std::iota(positions.begin(), positions.end(), 0);
    return positions;
}

} // namespace ringscope::testing
