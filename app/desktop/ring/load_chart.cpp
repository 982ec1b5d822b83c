#include "app/desktop/ring/load_chart.h"

#include "app/common/term_text.h"
#include "app/desktop/dialogs/numbers_dialog.h"
#include "app/desktop/widgets/parts.h"

#include <QHelpEvent>
#include <QToolTip>

namespace ringscope {
namespace {

constexpr std::size_t mostSeparateBars = 40;
constexpr std::size_t charactersAcross = 44;

// Load over fair share of the nodes that are due any, busiest first.
std::vector<std::pair<double, NodeId>> rankedRatios(const State& state, Measure measure) {
    std::vector<std::pair<double, NodeId>> ratios;
    for (const Node& node : state.cluster.nodes) {
        if (state.load.fairAmount(node.id, measure) > 0) {
            ratios.emplace_back(state.load.ratio(node.id, measure), node.id);
        }
    }
    std::ranges::sort(ratios, std::greater{});
    return ratios;
}

} // namespace

LoadChart::LoadChart(Session& session) : session_(session) {
    connect(&session, &Session::pictureChanged, this, &LoadChart::refresh);
    connect(&session, &Session::dragEnded, this, &LoadChart::refresh);
    connect(&session, &Session::momentChanged, this, [this] { setChange(session_.moment().change); });
    connect(this, &BarChart::barHovered, this,
            [this](int bar) { session_.setView(&ViewState::hovered, nodeOf(bar)); });
    connect(this, &BarChart::barClicked, this, [this](int bar) { selectNode(session_, nodeOf(bar)); });
    refresh();
}

QString LoadChart::summary() const {
    const Picture* picture = session_.picture();
    return picture != nullptr ? TermText::busiest(picture->result->after(), picture->measure) : QString();
}

void LoadChart::showTable() {
    if (const Picture* picture = session_.picture()) {
        NumbersDialog::open(window(), picture->result);
    }
}

NodeId LoadChart::nodeOf(int bar) const {
    return bar < 0 ? NodeId::None : nodeAt(series().bars[bar].id);
}

void LoadChart::refresh() {
    if (const Picture* picture = session_.picture()) {
        const std::vector<NodeId> nodes = picture->result->nodes();
        BarSeries series = nodes.size() <= mostSeparateBars ? barForEach(*picture, nodes) : ranked(*picture);
        series.holdsAxis = session_.isDragging();
        setSeries(std::move(series), session_.theme());
        setChange(session_.moment().change);
    }
}

BarSeries LoadChart::barForEach(const Picture& picture, const std::vector<NodeId>& nodes) const {
    const Measure measure = session_.picture()->measure;
    const bool inPercent = measure == Measure::HashSpace;
    const double scale = inPercent ? 100 : 1;
    const StepResult& result = *picture.result;
    BarSeries series{.bars = {},
                     .unit = inPercent ? QStringLiteral("%") : QString(),
                     .wholeNumbers = !inPercent,
                     .showsBefore = result.step > 0,
                     .note = result.step > 0 ? tr("pale: before this step     dashed: fair share")
                                             : tr("dashed: fair share")};
    for (const NodeId node : nodes) {
        series.bars.push_back({.id = static_cast<int>(node),
                               .label = picture.style.nameWithin(node, charactersAcross / nodes.size()),
                               .color = picture.style.color(node),
                               .before = result.before().load.amount(node, measure) * scale,
                               .after = result.after().load.amount(node, measure) * scale,
                               .target = result.after().load.fairAmount(node, measure) * scale,
                               .marked = node == session_.view().focus()});
    }
    return series;
}

BarSeries LoadChart::ranked(const Picture& picture) const {
    const Theme& theme = session_.theme();
    const StepResult& result = *picture.result;
    const auto before = rankedRatios(result.before(), session_.picture()->measure);
    const auto after = rankedRatios(result.after(), session_.picture()->measure);
    BarSeries series{.bars = {},
                     .baseline = 1,
                     .unit = QStringLiteral("×"),
                     .showsBefore = result.step > 0,
                     .note = result.step > 0 ? tr("busiest first     pale: before     dashed: fair share")
                                             : tr("busiest first     dashed: fair share")};
    for (std::size_t rank = 0; rank < after.size(); ++rank) {
        const auto [ratio, node] = after[rank];
        const bool marked = node == session_.view().focus();
        // The same place in the earlier order, so that one curve turns into the other.
        const double earlier =
            before.empty()
                ? 1
                : before[rank * (before.size() - 1) / std::max<std::size_t>(1, after.size() - 1)].first;
        series.bars.push_back({.id = static_cast<int>(node),
                               .label = marked ? picture.style.name(node) : QString(),
                               .color = ratio > 1 ? theme.hot : theme.cold,
                               .before = earlier,
                               .after = ratio,
                               .target = 1,
                               .marked = marked});
    }
    return series;
}

bool LoadChart::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return BarChart::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const NodeId node = nodeOf(barAt(help->pos()));
    QToolTip::showText(help->globalPos(),
                       node == NodeId::None
                           ? QString()
                           : plainToolTip(TermText::load(session_.picture()->result->after(), node)),
                       this);
    return true;
}

} // namespace ringscope
