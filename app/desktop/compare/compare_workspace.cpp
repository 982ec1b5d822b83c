#include "app/desktop/compare/compare_workspace.h"

#include "app/common/scheme_text.h"
#include "app/common/text.h"
#include "app/desktop/compare/growth_chart.h"
#include "app/desktop/compare/scheme_panel.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/table_model.h"
#include "app/desktop/widgets/transport.h"
#include "core/analysis/comparison.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>

namespace ringscope {
namespace {

constexpr std::size_t fewestPanels = 2;
constexpr std::size_t mostPanels = 4;
constexpr int rowPixels = 20;
// With fewer, chance hides the differences between schemes.
constexpr std::size_t enoughKeys = 100;

bool isSampled(const SchemeResult& scheme) {
    return scheme.result->sampledFrom > 0;
}

} // namespace

CompareWorkspace::CompareWorkspace(Session& session, Commands* commands)
    : Workspace(session),
      panelRow_(new QHBoxLayout),
      tableTitle_(named(sectionTitle({}), "comparisonTitle")),
      growth_(named(new GrowthChart(session), "growthChart", tr("Keys moved as the cluster grows"))),
      foot_(new QGridLayout) {
    foot_->setVerticalSpacing(3);
    tableTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    foot_->addWidget(tableTitle_, 0, 0);
    foot_->addWidget(sectionTitle(tr("Keys moved as the cluster grows by one")), 0, 1);
    foot_->addWidget(cardAround(table()), 1, 0);
    foot_->addWidget(cardAround(growth_), 1, 1);
    foot_->setColumnStretch(0, 9);
    foot_->setColumnStretch(1, 5);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    layout->setSpacing(6);
    layout->addLayout(panelRow_, 1);
    layout->addLayout(toolRow(commands));
    layout->addLayout(foot_);
    panelRow_->setSpacing(10);
    for (const char* name : {"modulo", "range", "ring"}) {
        addPanel(schemeNamed(name));
    }
    offerSchemes();
    watch(jobs_, [this] { follow(); });
    watch(growth_->jobs(), [this] { growth_->showSchemes(shownSchemes()); });
}

void CompareWorkspace::resizeEvent(QResizeEvent* /*event*/) {
    fitFoot();
}

void CompareWorkspace::setShowsNumbers(bool shows) {
    showsNumbers_ = shows;
    fitFoot();
}

// Where there is not room for both, the table matters more than the chart.
void CompareWorkspace::fitFoot() {
    const bool wide = width() >= 1'000;
    for (const int row : {0, 1}) {
        foot_->itemAtPosition(row, 0)->widget()->setVisible(showsNumbers_);
        foot_->itemAtPosition(row, 1)->widget()->setVisible(showsNumbers_ && wide);
    }
    foot_->setColumnStretch(1, wide ? 5 : 0);
}

QLayout* CompareWorkspace::toolRow(Commands* commands) {
    auto* row = new QHBoxLayout;
    if (commands == nullptr) {
        return row;
    }
    auto* addNode = named(new QPushButton(tr("+ Add node")), "compareAddNode");
    connect(addNode, &QPushButton::clicked, commands->addNode, &QAction::trigger);
    auto* addScheme = named(new QPushButton(tr("+ Add scheme")), "addScheme");
    connect(addScheme, &QPushButton::clicked, this, [this] {
        const std::vector<const Scheme*> shown = shownSchemes();
        addPanel(*std::ranges::find_if(
            schemes(), [&](const Scheme& scheme) { return std::ranges::count(shown, &scheme) == 0; }));
    });
    addButton_ = addScheme;
    row->addWidget(new Transport(session(), *commands), 1);
    row->addWidget(addNode, 0, Qt::AlignTop);
    row->addWidget(addScheme, 0, Qt::AlignTop);
    return row;
}

QWidget* CompareWorkspace::table() {
    std::vector<TableModel::Column> columns;
    for (const QString& heading : SchemeText::comparisonHeadings()) {
        const qsizetype column = std::ssize(columns);
        columns.push_back({.title = heading,
                           .text = [this, column](std::size_t row) { return results_[row].row[column]; },
                           .numeric = column >= SchemeText::textColumns});
    }
    auto* view = named(new QTableView, "comparison", tr("All schemes at this step"));
    model_ = new TableModel(std::move(columns), view);
    view->setModel(model_);
    makeReport(*view, rowPixels);
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);

    table_ = view;
    return view;
}

void CompareWorkspace::addPanel(const Scheme& scheme) {
    auto* panel = new SchemePanel(session(), scheme);
    panels_.push_back(panel);
    panelRow_->addWidget(panel, 1);
    connect(panel, &SchemePanel::schemeChosen, this, &CompareWorkspace::showResults);
    connect(panel, &SchemePanel::closeWanted, this, [this, panel] {
        std::erase(panels_, panel);
        panel->hide();
        panel->deleteLater();
        showResults();
    });
    showResults();
}

void CompareWorkspace::imitate(const Workspace& shown) {
    qDeleteAll(std::exchange(panels_, {}));
    for (const Scheme* scheme : static_cast<const CompareWorkspace&>(shown).shownSchemes()) {
        addPanel(*scheme);
    }
}

std::vector<const Scheme*> CompareWorkspace::shownSchemes() const {
    std::vector<const Scheme*> shown(panels_.size());
    std::ranges::transform(panels_, shown.begin(), [](const SchemePanel* panel) { return &panel->scheme(); });
    return shown;
}

// A real system takes the second picture, as the one that the others are to be held against.
void CompareWorkspace::offerSchemes() {
    const std::vector<const Scheme*> compared = comparedSchemes(session().scenario());
    if (std::exchange(offered_, compared) == compared) {
        return;
    }
    const bool isReal = compared.front()->system != nullptr;
    for (SchemePanel* panel : panels_) {
        panel->offer(compared, isReal && panel == panels_[1] ? *compared.front() : panel->scheme());
    }
    table_->setColumnWidth(0, isReal ? 124 : 100);
    table_->setFixedHeight(rowPixels * static_cast<int>(compared.size()) +
                           table_->horizontalHeader()->sizeHint().height() + 1);
}

// A sample of all, then the pictured schemes exactly, then the rest: the slowest must not hold up the others.
void CompareWorkspace::follow() {
    offerSchemes();
    jobs_.submit(job(shownSchemes(), {}), needsSample(session().scenario()) ? job({}, {}) : nullptr);
}

JobRunner::Job CompareWorkspace::job(const std::vector<const Scheme*>& exact,
                                     const std::vector<SchemeResult>& known) {
    return [this, exact, known, scenario = session().scenario(),
            step = session().playback().step()](const Work& work) {
        return [this, isDraft = exact.empty(),
                results = compareStep(evaluator_, scenario, step, exact, known, work)] {
            results_ = results;
            showResults();
            if (!isDraft && !jobs_.isBusy() && std::ranges::any_of(results, isSampled) && !isBehind()) {
                jobs_.submit(job(offered_, results));
            }
        };
    };
}

void CompareWorkspace::showResults() {
    if (addButton_ != nullptr) {
        addButton_->setEnabled(panels_.size() < mostPanels);
    }
    for (SchemePanel* panel : panels_) {
        panel->setClosable(addButton_ != nullptr && panels_.size() > fewestPanels);
    }
    if (results_.empty()) {
        return;
    }
    for (SchemePanel* panel : panels_) {
        if (const auto own = std::ranges::find(results_, &panel->scheme(), &SchemeResult::scheme);
            own != results_.end()) {
            panel->showResult(own->result);
        }
    }
    const StepResult& first = *results_.front().result;
    QString title = first.step == 0 ? tr("All schemes at the start")
                                    : tr("All schemes at this step; an even split moves %1")
                                          .arg(percentText(first.migration().evenShare));
    if (std::ranges::any_of(results_, isSampled)) {
        title = tr("%1 (≈: from a sample of the keys so far)").arg(title);
    } else if (first.after().load.keys < enoughKeys) {
        title = tr("Too few keys to judge by: try File > Open an example > Modulo against the ring");
    }
    tableTitle_->setText(title);
    model_->setRows(results_.size());
    growth_->showSchemes(shownSchemes());
}

} // namespace ringscope
