#include "core/analysis/evaluator.h"
#include "core/formats/source_format.h"

#include <iostream>

int main() {
    const std::string_view text = R"({
        "format": 1,
        "nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}],
        "steps": [{"add": [{"name": "d"}]}]
    })";
    const ringscope::Scenario scenario = ringscope::recogniseSource(text).read({.text = text});

    ringscope::Evaluator evaluator;
    const ringscope::Transition change = evaluator.step(scenario, 1);
    std::cout << "user:1 is on " << change.after.cluster.name(change.after.ownerOf("user:1")) << '\n'
              << change.migration.movedKeys << " keys move\n";
}
