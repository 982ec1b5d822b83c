#pragma once

#include "app/common/step_text.h"
#include "core/check/finding.h"

namespace ringscope {

// A finding in words: what is wrong and how much, and then its fix.
struct WordedFinding {
    std::string_view code;
    Explanation text;
    std::vector<NodeId> nodes;
};

class FindingText {
    Q_DECLARE_TR_FUNCTIONS(FindingText)

public:
    static std::vector<WordedFinding> words(const Findings& findings, const Cluster& cluster);

    // Those of a change, and then those of its result that are new or worse since `known`. Leaves the
    // result's in `known`.
    static std::vector<WordedFinding> ofStep(const Transition& transition, const KeySource& keys,
                                             Findings& known, const Work& work = {});

private:
    FindingText(const Finding& finding, const Cluster& cluster) : finding_(finding), cluster_(cluster) {}

    [[nodiscard]] WordedFinding ofCluster() const;
    [[nodiscard]] WordedFinding ofChange() const;
    [[nodiscard]] WordedFinding worded(std::string_view code, const QString& fault, const QString& fix) const;
    [[nodiscard]] QString node(std::size_t index = 0) const;
    [[nodiscard]] QString nodeList() const;
    [[nodiscard]] QString evening() const;
    static QString pinning();

    const Finding& finding_;
    const Cluster& cluster_;
};

} // namespace ringscope
