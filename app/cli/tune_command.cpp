#include "app/cli/command.h"
#include "app/cli/output.h"
#include "app/common/arguments.h"
#include "app/common/language.h"
#include "app/common/text.h"
#include "app/common/tune_text.h"
#include "core/base/limits.h"

#include <set>

namespace ringscope {
namespace {

class Tuner {
    Q_DECLARE_TR_FUNCTIONS(TuneCommand)

public:
    static Command command() {
        return {.name = "tune",
                .operands = {},
                .mostOperands = 0,
                .summary = tr("Print how balance improves with virtual nodes, and how many meet a target."),
                .options = {{"vnodes",
                             tr("The counts to list, joined by commas. For a real system, the settings of "
                                "its own knob."),
                             "COUNTS"},
                            {"target-peak",
                             tr("The most that any node may have of its fair share. The default is 1.15."),
                             "RATIO"},
                            {"hashes",
                             tr("Also compare the hashes on this cluster and its keys. Not with --json.")}},
                .run = [](const Invocation& invocation) {
                    Tuner(invocation).run();
                    return 0;
                }};
    }

private:
    struct Row {
        std::size_t vnodes;
        Balance own;
        Band peaks;
    };

    explicit Tuner(const Invocation& invocation)
        : invocation_(invocation),
          cluster_(invocation.cluster),
          target_(Arguments::number(invocation.parser, "target-peak", 1, limits::nodes)
                      .value_or(usualTargetPeak)) {}

    void run() {
        if (invocation_.json && invocation_.parser.isSet("hashes")) {
            throw Refusal(tr("--hashes does not go with --json."));
        }
        const std::vector<std::size_t> wanted = counts();
        const std::set<std::size_t> distinct(wanted.begin(), wanted.end());
        const std::vector<std::size_t> ascending(distinct.begin(), distinct.end());
        const std::vector<Balance> balances = sweep(cluster_, ascending);
        for (const std::size_t count : wanted) {
            rows_.push_back({.vnodes = count,
                             .own = balances[std::ranges::lower_bound(ascending, count) - ascending.begin()],
                             .peaks = luckAt(cluster_, count).peak});
        }
        advice_ = advise(cluster_, target_);
        if (invocation_.json) {
            printJson();
        } else {
            printReadable();
        }
    }

    [[nodiscard]] std::vector<std::size_t> counts() const {
        if (knobOf(cluster_) == Knob::None) {
            return {};
        }
        if (!invocation_.parser.isSet("vnodes") && knobOf(cluster_) != Knob::VirtualNodes) {
            const std::size_t now = settingOf(cluster_);
            std::vector<std::size_t> near =
                roundSettings(cluster_, now / 8, std::min(now * 16, mostSetting(cluster_)));
            if (std::ranges::count(near, now) == 0) {
                near.insert(std::ranges::lower_bound(near, now), now);
            }
            return near;
        }
        if (!invocation_.parser.isSet("vnodes")) {
            std::set<std::size_t> usual{1, 2, 5, 10, 20, 50, 100, 200, 500, 1'000, settingOf(cluster_)};
            return {usual.begin(), usual.upper_bound(mostSetting(cluster_))};
        }
        std::vector<std::size_t> given;
        for (const QString& text : invocation_.parser.value("vnodes").split(u',')) {
            given.push_back(Arguments::wholeNumber("vnodes", text, 1));
        }
        return given;
    }

    [[nodiscard]] QString lines() const {
        return TuneText::configuration(turnedTo(cluster_, advice_.change().value_or(settingOf(cluster_))));
    }

    void printJson() const {
        const InEnglish english;
        const auto item = [](const Row& row) {
            return "\n  {\"vnodes\": " + std::to_string(row.vnodes) + R"(, "peak": )" +
                   jsonNumber(row.own.peak) + R"(, "spread": )" + jsonNumber(row.own.spread) +
                   R"(, "peak_median": )" + jsonNumber(row.peaks.median) + R"(, "peak_p95": )" +
                   jsonNumber(row.peaks.high) + "}";
        };
        print(R"({"points": [)" + commaList(rows_, item) + "\n], \"target_peak\": " + jsonNumber(target_) +
              R"(, "knob": )" +
              (knobOf(cluster_) == Knob::None ? "null"
                                              : jsonText(TuneText::knob(cluster_).toLower().toStdString())) +
              R"(, "configuration": )" + (lines().isEmpty() ? "null" : jsonText(lines().toStdString())) +
              R"(, "recommended": )" + (advice_.setting ? std::to_string(*advice_.setting) : "null") +
              R"(, "reason": )" +
              (advice_.setting
                   ? "null"
                   : jsonText(TuneText::advice(advice_, cluster_, target_).detail.toStdString())) +
              "}\n");
    }

    void printReadable() const {
        Evaluator evaluator;
        const State now = evaluator.state(invocation_.scenario, invocation_.step);
        const Transition asRing = evaluator.advance(now, turnedTo(cluster_, settingOf(cluster_)));

        std::vector<QStringList> table{{TuneText::knob(cluster_), tr("Busiest"), tr("Spread"),
                                        tr("Median of its shape"), tr("95th percentile")}};
        for (const Row& row : rows_) {
            table.push_back({countText(row.vnodes), ratioText(row.own.peak), percentText(row.own.spread),
                             ratioText(row.peaks.median), ratioText(row.peaks.high)});
        }
        if (!rows_.empty()) {
            printTable(table, 0);
        }
        const Explanation advice = TuneText::advice(advice_, cluster_, target_);
        printLine(u'\n' + advice.headline + u'\n' + advice.detail + u'\n');

        if (const QString text = lines(); !text.isEmpty()) {
            printLine(tr("The lines of configuration:") + u'\n' + text);
        }

        std::vector<TuneCosts> columns{TuneText::costs(asRing)};
        if (const std::optional<std::size_t> change = advice_.change()) {
            columns.push_back(TuneText::costs(evaluator.advance(now, turnedTo(cluster_, *change))));
        }
        printCosts(columns);
        printLine(u'\n' + tr("The rest is for the cluster as it is."));
        for (const Explanation& cause : TuneText::causes(asRing.after)) {
            printLine(u'\n' + cause.headline + u'\n' + cause.detail);
        }
        if (invocation_.parser.isSet("hashes")) {
            std::vector<QStringList> hashes{TuneText::hashHeadings().replaceInStrings(u"\n", u" ")};
            for (const HashQuality& quality : compareHashes(cluster_, invocation_.scenario.keys)) {
                hashes.push_back(TuneText::hashRow(quality));
            }
            print("\n");
            printTable(hashes, 2);
        }
    }

    void printCosts(const std::vector<TuneCosts>& columns) const {
        std::vector<QStringList> table{{TuneText::knob(cluster_)}};
        for (const QString& heading : TuneText::costHeadings()) {
            table.push_back({heading});
        }
        for (const TuneCosts& column : columns) {
            table.front() << (knobOf(cluster_) == Knob::None ? QString() : countText(column.setting));
            for (qsizetype row = 0; row < column.cells.size(); ++row) {
                table[row + 1] << column.cells[row];
            }
        }
        printTable(table, 1);
    }

    const Invocation& invocation_;
    const Cluster& cluster_;
    double target_;
    std::vector<Row> rows_;
    Advice advice_;
};

} // namespace

Command tuneCommand() {
    return Tuner::command();
}

} // namespace ringscope
