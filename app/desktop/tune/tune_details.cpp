#include "app/desktop/tune/tune_details.h"

#include "app/common/text.h"
#include "app/desktop/widgets/drawn_icon.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/table_model.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QHeaderView>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTabBar>

namespace ringscope {
namespace {

constexpr int rowPixels = 20;
constexpr QSize densitySize(120, 17);

} // namespace

TuneDetails::TuneDetails(Session& session, const Tuning& tuning)
    : session_(session),
      tuning_(tuning),
      lines_(named(new QPlainTextEdit, "configuration", tr("Configuration"))) {
    setDocumentMode(true);
    tabBar()->setExpanding(false);
    addTab(cardAround(costsPage()), tr("What it costs"));
    addTab(cardAround(causesPage()), tr("Causes"));
    addTab(cardAround(hashesPage()), tr("Hash quality"));
    addTab(cardAround(lines_), tr("Configuration"));
    lines_->setReadOnly(true);
    lines_->setTabChangesFocus(true);
    lines_->setFrameShape(QFrame::NoFrame);
    lines_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setFixedHeight(248);
    setCornerWidget(plainLabel(tr("for the real names"), uiFont(11), QPalette::LinkVisited));
    rest_.setSingleShot(true);
    rest_.setInterval(120);
    connect(&rest_, &QTimer::timeout, this, &TuneDetails::refresh);
    connect(this, &QTabWidget::currentChanged, this, &TuneDetails::refresh);
    connect(&jobs_, &JobRunner::finished, this, [this] { currentWidget()->setEnabled(!rest_.isActive()); });
}

QWidget* TuneDetails::costsPage() {
    const QStringList headings = TuneText::costHeadings();
    std::vector<TableModel::Column> columns{
        {.title = {}, .text = [headings](std::size_t row) { return headings[static_cast<qsizetype>(row)]; }}};
    for (const std::optional<TuneCosts>& costs : costs_) {
        columns.push_back({.title = {},
                           .text =
                               [&costs](std::size_t row) {
                                   return costs ? costs->cells[static_cast<qsizetype>(row)] : QString();
                               },
                           .numeric = true});
    }
    costsTable_ = named(new QTableView, "costs", tr("What it costs"));
    costsModel_ = new TableModel(std::move(columns), costsTable_);
    costsModel_->setRows(headings.size());
    costsTable_->setModel(costsModel_);
    makeReport(*costsTable_, rowPixels);
    costsTable_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
    costsTable_->setColumnWidth(0, 200);
    return costsTable_;
}

QWidget* TuneDetails::causesPage() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(1);
    for (int cause = 0; cause < 3; ++cause) {
        causeLabels_.emplace_back(named(plainLabel({}, uiFont(13, QFont::DemiBold)), "cause"),
                                  plainLabel({}, uiFont(12), QPalette::PlaceholderText));
        causeLabels_.back().second->setWordWrap(true);
        layout->addWidget(causeLabels_.back().first);
        layout->addWidget(causeLabels_.back().second);
        layout->addStretch();
    }
    return page;
}

QWidget* TuneDetails::hashesPage() {
    std::vector<TableModel::Column> columns;
    for (const QString& heading : TuneText::hashHeadings()) {
        const qsizetype column = std::ssize(columns);
        columns.push_back(
            {.title = heading,
             .text = [this, column](std::size_t row) { return TuneText::hashRow(hashes_[row])[column]; },
             .numeric = column > 1});
    }
    columns.push_back({.title = tr("Keys round\nthe ring"),
                       .text = [](std::size_t) { return QString(); },
                       .numeric = true,
                       .icon = [this](std::size_t row) { return densityIcon(hashes_[row]); }});
    auto* table = named(new QTableView, "hashQuality", tr("Hash quality"));
    hashesModel_ = new TableModel(std::move(columns), table);
    table->setModel(hashesModel_);
    makeReport(*table, rowPixels + 2);
    table->setIconSize(densitySize);
    for (const auto& [column, width] : {std::pair(0, 66), std::pair(1, 134), std::pair(6, 130)}) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        table->setColumnWidth(column, width);
    }
    return table;
}

QIcon TuneDetails::densityIcon(const HashQuality& quality) const {
    const QColor color = quality.keysBeyondLuck ? session_.theme().hot : session_.theme().neutral;
    return drawnIcon([densities = quality.density, color](QPainter& painter, const QRectF& box) {
        const double full = std::max(2.0, std::ranges::max(densities));
        const double width = box.width() / static_cast<double>(densities.size());
        double left = box.left();
        for (const double density : densities) {
            const double height = density / full * box.height();
            painter.fillRect(QRectF(std::exchange(left, left + width), box.bottom() - height, width, height),
                             color);
        }
    });
}

void TuneDetails::refreshSoon() {
    currentWidget()->setEnabled(false);
    rest_.start();
}

void TuneDetails::refresh() {
    rest_.stop();
    const Cluster& cluster = tuning_.cluster();
    setTabVisible(Hashes, hasRing(cluster));
    setTabVisible(Lines, knobOf(cluster) != Knob::VirtualNodes && knobOf(cluster) != Knob::None);
    if (currentIndex() == Lines) {
        // Until another is tried, the advised setting is the one of interest.
        const std::size_t now = settingOf(cluster);
        const std::size_t setting = tuning_.count() != now
                                        ? tuning_.count()
                                        : tuning_.advice().value_or(Advice{}).change().value_or(now);
        const Cluster tuned = turnedTo(cluster, setting);
        lines_->setPlainText(tr("# %1: %2").arg(TuneText::knob(cluster), countText(settingOf(tuned))) +
                             u'\n' + TuneText::configuration(tuned));
        currentWidget()->setEnabled(true);
    } else if (currentIndex() == Costs) {
        jobs_.submit(costsJob());
    } else {
        jobs_.submit(currentIndex() == Causes ? causesJob() : hashesJob());
    }
}

JobRunner::Job TuneDetails::costsJob() {
    const std::size_t now = settingOf(tuning_.cluster());
    const std::size_t advised = tuning_.advice().value_or(Advice{}).change().value_or(now);
    // A count that another column has gets none of its own.
    const std::array<std::size_t, 3> counts{
        now, tuning_.count() == now || tuning_.count() == advised ? 0 : tuning_.count(),
        advised == now ? 0 : advised};
    return
        [this, counts, scenario = session_.scenario(), step = session_.playback().step()](const Work& work) {
            const State state = evaluator_.state(scenario, step, work);
            decltype(costs_) costs;
            for (std::size_t column = 0; column < counts.size(); ++column) {
                if (counts.at(column) > 0) {
                    costs.at(column) = TuneText::costs(
                        evaluator_.advance(state, turnedTo(state.cluster, counts.at(column)), work), work);
                }
            }
            return [this, costs, counts] {
                costs_ = costs;
                const QStringList titles{tr("%1 now"), tr("%1 tried"), tr("%1 advised")};
                for (int column = 0; column < titles.size(); ++column) {
                    costsModel_->setTitle(column + 1, knobOf(tuning_.cluster()) == Knob::None
                                                          ? tr("now")
                                                          : titles[column].arg(countText(counts.at(column))));
                    costsTable_->setColumnHidden(column + 1, counts.at(column) == 0);
                }
                costsModel_->setRows(TuneText::costHeadings().size());
            };
        };
}

JobRunner::Job TuneDetails::causesJob() {
    return [this, cluster = tuning_.cluster(), count = tuning_.count(),
            keys = session_.scenario().keys](const Work& work) {
        return [this, causes = TuneText::causes(evaluator_.state(
                          {.start = turnedTo(cluster, count), .steps = {}, .keys = keys}, 0, work))] {
            for (std::size_t cause = 0; cause < causes.size(); ++cause) {
                causeLabels_[cause].first->setText(causes[cause].headline);
                causeLabels_[cause].second->setText(causes[cause].detail);
            }
        };
    };
}

JobRunner::Job TuneDetails::hashesJob() {
    return [this, cluster = tuning_.cluster(), count = tuning_.count(),
            keys = session_.scenario().keys](const Work& work) {
        return [this, hashes = compareHashes(turnedTo(cluster, count), keys, work)] {
            hashesModel_->setRows(0);
            hashes_ = hashes;
            hashesModel_->setRows(hashes_.size());
        };
    };
}

} // namespace ringscope
