#include "app/common/plan_report.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "core/placement/ring.h"

#include <QFileInfo>

namespace ringscope {
namespace {

constexpr std::size_t mostNodeRows = 60;
constexpr std::size_t mostFlowRows = 20;
constexpr int bins = 720;

// Without `>` and quotes, which the writer would escape.
constexpr auto styleSheet = R"(
body{font:15px/1.5 Inter,system-ui,sans-serif;color:#1c2330;background:#fff;max-width:960px;margin:32px auto;padding:0 20px;overflow-wrap:anywhere}
h1{font-size:26px;margin-bottom:4px}h2{margin-top:40px;padding-top:20px;border-top:1px solid #dde1e8}h3{font-size:15px;margin:24px 0 6px}
.note{color:#5a6475;font-size:13px}.top{display:flex;flex-wrap:wrap;gap:24px;align-items:center}
.figures{display:grid;grid-template-columns:1fr 1fr;gap:10px;flex:1;min-width:320px}.figures div{border:1px solid #dde1e8;border-radius:8px;padding:10px 14px}
.figures b{display:block;font-size:26px}figure{margin:0;width:320px;text-align:center}
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}td,th{padding:3px 8px;text-align:right;border-bottom:1px solid #eef0f4}
th{font-size:13px;color:#5a6475;font-weight:500}.name,th:first-child,th:nth-child(2){text-align:left}.bars{width:18%}.bars div{height:7px;margin:1px 0;background:#c3c9d4}
i{display:inline-block;width:10px;height:10px;border-radius:5px;margin-right:8px}.finding{border-left:3px solid #c2410c;padding:2px 12px}.finding b{display:block}
)";

QString colorOf(const Cluster& cluster, NodeId node) {
    return QStringLiteral("#%1").arg(cluster.roster->color(node), 6, 16, QChar(u'0'));
}

QString arrow(const QString& before, const QString& after) {
    return before == after ? after : before + " → " + after;
}

} // namespace

void PlanReport::open(const char* tag, Attributes attributes) {
    xml_.writeStartElement(tag);
    for (const auto& [name, value] : attributes) {
        xml_.writeAttribute(name, value);
    }
    // HTML has no tags that close themselves.
    xml_.writeCharacters("");
}

void PlanReport::close(int tags) {
    for (; tags > 0; --tags) {
        xml_.writeEndElement();
    }
}

void PlanReport::element(const char* tag, const QString& text, Attributes attributes) {
    open(tag, attributes);
    xml_.writeCharacters(text);
    close();
}

void PlanReport::note(const QString& text) {
    if (!text.isEmpty()) {
        element("p", text, {{"class", "note"}});
    }
}

QString PlanReport::html(const Plan& plan, const Work& work) {
    PlanReport report;
    Evaluator evaluator;
    const State state = evaluator.state(plan.scenario, plan.first, work.part(0, 0.3));
    Findings known = findingsOf(state, plan.scenario.keys, work.part(0.3, 0.4));
    report.start(plan, state);
    report.findings(FindingText::words(known, state.cluster));
    forEachStep(
        evaluator, plan.scenario, plan.first,
        [&](std::size_t number, const Step& step, const Transition& transition) {
            report.step(
                tr("Step %1: %2").arg(QString::number(number), StepText::label(step, *state.cluster.roster)),
                transition);
            report.findings(FindingText::ofStep(transition, plan.scenario.keys, known, work.part(1, 1)));
            report.loads(transition);
            report.flows(transition);
        },
        work.part(0.4, 1));
    report.note(tr("Made by Ringscope %1.").arg(RINGSCOPE_VERSION));
    report.close(2);
    return "<!DOCTYPE html>\n" + report.page_ + u'\n';
}

void PlanReport::start(const Plan& plan, const State& state) {
    const QString title = tr("Change plan: %1").arg(brief(plan.title.toStdString(), 200));
    open("html");
    open("head");
    xml_.writeEmptyElement("meta");
    xml_.writeAttribute("charset", "utf-8");
    element("title", title);
    element("style", styleSheet);
    close();
    open("body");
    element("h1", title);
    const Explanation explanation = StepText::explainStart(state);
    element("p", SchemeText::title(*state.cluster.placement.scheme) + ": " + explanation.headline + u' ' +
                     explanation.detail);
    const KeySource& keys = plan.scenario.keys;
    const QString keysNote =
        keys.kind == KeySource::Kind::File
            ? tr("The keys are those of %1.").arg(QFileInfo(fromUtf8(keys.text)).fileName())
            : QString();
    note(keys.isStandIn ? tr("No keys were supplied, so counts of keys are for generated ones. Shares of the "
                             "hash space do not depend on them.")
                        : keysNote);
}

void PlanReport::step(const QString& title, const Transition& transition) {
    const Explanation explanation = StepText::explain(transition);
    element("h2", title);
    open("p");
    element("b", explanation.headline);
    xml_.writeCharacters(u' ' + explanation.detail);
    close();
    const Cluster& before = transition.before.cluster;
    const Cluster& after = transition.after.cluster;
    note(tr("%1; nodes: %2.")
             .arg(arrow(SchemeText::title(*before.placement.scheme),
                        SchemeText::title(*after.placement.scheme)),
                  arrow(countText(before.nodes.size()), countText(after.nodes.size()))));
    note(SchemeText::caveat(after));
    open("div", {{"class", "top"}});
    rings(transition);
    figures(transition);
    close();
}

void PlanReport::figures(const Transition& transition) {
    const Migration& migration = transition.migration;
    const Load& load = transition.after.load;
    const auto figure = [&](const QString& title, const QString& value, const QString& remark) {
        open("div");
        element("span", title, {{"class", "note"}});
        element("b", value);
        element("span", remark, {{"class", "note"}});
        close();
    };
    const auto part = [&](std::size_t count, Measure measure) {
        return percentText(static_cast<double>(count) / std::max(1.0, load.total(measure)));
    };
    open("div", {{"class", "figures"}});
    figure(tr("Keys moved"), part(migration.movedKeys, Measure::Keys),
           tr("%1 of %2").arg(countText(migration.movedKeys), countText(load.keys)));
    figure(tr("Keys moved needlessly"), part(migration.needlessKeys, Measure::Keys),
           TermText::keys(migration.needlessKeys));
    figure(tr("Hash space moved"),
           migration.movedShare ? percentText(*migration.movedShare) : QStringLiteral("–"),
           tr("an even split: %1").arg(percentText(migration.evenShare)));
    figure(tr("Requests moved"), part(migration.movedRequests, Measure::Requests),
           TermText::requests(migration.movedRequests));
    for (const Measure measure : {Measure::Keys, Measure::Requests}) {
        const Peak peak = load.peak(measure);
        figure(tr("Busiest ÷ fair share, by %1").arg(TermText::measure(measure)),
               arrow(ratioText(transition.before.load.peak(measure).ratio), ratioText(peak.ratio)),
               TermText::node(transition.after.cluster, peak.node));
    }
    close();
}

void PlanReport::arc(int radius, int width, double from, double to, const QString& color) {
    element("circle", {},
            {{"r", QString::number(radius)},
             {"pathLength", QString::number(bins)},
             {"stroke", color},
             {"stroke-width", QString::number(width)},
             {"stroke-dasharray", QStringLiteral("0 %1 %2 %3").arg(from).arg(to - from).arg(bins)}});
}

void PlanReport::band(const State& state, int radius, const NodeFlags& colored) {
    const Ring& ring = *state.placement->ring();
    const auto owner = [&](int bin) {
        const NodeId node = ring.ownerAt(ring.space().at((bin + 0.5) / bins));
        return colored[node] != 0 ? node : NodeId::None;
    };
    for (int from = 0, bin = 1; bin <= bins; ++bin) {
        if (bin == bins || owner(bin) != owner(from)) {
            arc(radius, 22, from, bin,
                owner(from) == NodeId::None ? "#dfe3ea" : colorOf(state.cluster, owner(from)));
            from = bin;
        }
    }
}

void PlanReport::rings(const Transition& transition) {
    if (!transition.migration.hasRanges) {
        return;
    }
    const QString caption =
        tr("Inside: before. Outside: after. Black: changed owner. Sampled at %1 positions.").arg(bins);
    open("figure");
    open("svg", {{"viewBox", "-160 -160 320 320"}, {"role", "img"}, {"aria-label", caption}});
    open("g", {{"fill", "none"}, {"transform", "rotate(-90)"}});
    // More colours than this would be confetti, so then only the nodes that change have one.
    constexpr std::size_t mostColors = 12;
    const Cluster& after = transition.after.cluster;
    const NodeFlags colored = after.nodes.size() > mostColors ? changedNodes(transition.before.cluster, after)
                                                              : NodeFlags(after.idCount(), 1);
    band(transition.before, 104, colored);
    band(transition.after, 130, colored);
    const Ring& ring = *transition.after.placement->ring();
    for (int bin = 0; bin < bins; ++bin) {
        if (const Hash hash = ring.space().at((bin + 0.5) / bins);
            ring.ownerAt(hash) != transition.before.placement->ring()->ownerAt(hash)) {
            arc(150, 8, bin, bin + 1, "#1c2330");
        }
    }
    close(2);
    element("figcaption", caption, {{"class", "note"}});
    close();
}

void PlanReport::headings(const QStringList& titles) {
    open("table");
    open("tr");
    for (const QString& title : titles) {
        element("th", title);
    }
    close();
}

void PlanReport::nodeCell(const Cluster& cluster, NodeId node) {
    open("td", {{"class", "name"}});
    element("i", {}, {{"style", "background:" + colorOf(cluster, node)}});
    xml_.writeCharacters(node == NodeId::None ? TermText::node(cluster, node)
                                              : brief(cluster.name(node), 200));
    close();
}

void PlanReport::loads(const Transition& transition) {
    const Cluster& cluster = transition.after.cluster;
    const auto before = [&](NodeId node) { return transition.before.load.nodes.valueOr(node); };
    const auto after = [&](NodeId node) { return transition.after.load.nodes[node]; };
    std::vector<NodeId> nodes = transition.nodes();
    const std::size_t all = nodes.size();
    if (all > mostNodeRows) {
        std::ranges::stable_sort(nodes, std::greater{}, [&](NodeId node) {
            return std::abs(static_cast<double>(after(node).keys) - before(node).keys);
        });
        nodes.resize(mostNodeRows);
    }
    double most = 1;
    for (const NodeId node : nodes) {
        most = std::max<double>(
            {most, static_cast<double>(before(node).keys), static_cast<double>(after(node).keys)});
    }
    const auto width = [&](const NodeLoad& load) {
        return QStringLiteral("width:%1%;").arg(100.0 * load.keys / most, 0, 'f', 1);
    };
    const auto share = [](const State& state, const NodeLoad& load) {
        return state.load.hasShares ? percentText(load.share) : QStringLiteral("–");
    };
    element("h3", tr("Load per node, before and after"));
    const PerNode<const Node*> earlier = transition.before.cluster.byId();
    const PerNode<const Node*> later = cluster.byId();
    const auto weight = [](const Node* node) {
        return node != nullptr ? weightText(node->weight) : QStringLiteral("–");
    };
    headings({tr("Node"), {}, tr("Weight"), tr("Keys"), tr("Requests"), tr("Hash space"), tr("Points")});
    for (const NodeId node : nodes) {
        open("tr");
        nodeCell(cluster, node);
        open("td", {{"class", "bars"}});
        element("div", {}, {{"style", width(before(node))}});
        element("div", {}, {{"style", width(after(node)) + "background:" + colorOf(cluster, node)}});
        close();
        element("td", arrow(weight(earlier.valueOr(node)), weight(later[node])));
        element("td", arrow(countText(before(node).keys), countText(after(node).keys)));
        element("td", arrow(countText(before(node).requests), countText(after(node).requests)));
        element("td", arrow(share(transition.before, before(node)), share(transition.after, after(node))));
        element("td", arrow(countText(before(node).points), countText(after(node).points)));
        close();
    }
    close();
    note(all > nodes.size()
             ? tr("Shown: the %1 of %2 nodes that change most.").arg(countText(nodes.size()), countText(all))
             : QString());
}

void PlanReport::flows(const Transition& transition) {
    const std::size_t all = transition.migration.flows.size();
    if (all == 0) {
        return;
    }
    const NodeFlags changed = changedNodes(transition.before.cluster, transition.after.cluster);
    element("h3", tr("Keys moved, by flow"));
    headings({tr("From"), tr("To"), tr("Keys"), tr("Needless")});
    for (const Flow& flow : largestFlows(transition.migration.flows, mostFlowRows)) {
        open("tr");
        nodeCell(transition.after.cluster, flow.from);
        nodeCell(transition.after.cluster, flow.to);
        element("td", countText(flow.keys));
        element("td", changed[flow.from] == 0 && changed[flow.to] == 0 ? tr("yes") : tr("no"));
        close();
    }
    close();
    note(all > mostFlowRows
             ? tr("Shown: the largest %1 of %2 flows.").arg(countText(mostFlowRows), countText(all))
             : QString());
}

void PlanReport::findings(const std::vector<WordedFinding>& findings) {
    element("h3", findings.empty() ? tr("No new findings") : tr("Findings"));
    for (const WordedFinding& finding : findings) {
        open("p", {{"class", "finding"}});
        element("b", finding.text.headline);
        xml_.writeCharacters(finding.text.detail);
        close();
    }
}

} // namespace ringscope
