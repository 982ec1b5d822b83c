#include "app/desktop/dialogs/numbers_dialog.h"

#include "app/common/term_text.h"
#include "app/common/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace ringscope {
namespace {

using Column = TableModel::Column;

QTableView* table(const char* name, std::vector<Column> columns, std::size_t rows, bool sortable) {
    // A view keeps some bytes for each row, and nobody reads further than this.
    constexpr std::size_t mostRows = 1'000'000;
    auto* view = new QTableView;
    view->setObjectName(name);
    auto* model = new TableModel(std::move(columns), view);
    model->setRows(std::min(rows, mostRows));
    if (sortable) {
        auto* sorted = new QSortFilterProxyModel(view);
        sorted->setSourceModel(model);
        sorted->setSortRole(TableModel::sortRole);
        view->setModel(sorted);
        view->horizontalHeader()->setSortIndicator(-1, Qt::DescendingOrder);
        view->setSortingEnabled(true);
    } else {
        view->setModel(model);
    }
    view->verticalHeader()->hide();
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    // Names need more room than numbers, and can be given more still.
    view->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Interactive);
    view->setColumnWidth(0, 190);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setAlternatingRowColors(true);
    return view;
}

Column numberColumn(const QString& title, const std::function<double(std::size_t)>& value,
                    const std::function<QString(double)>& text) {
    return {.title = title,
            .text = [=](std::size_t row) { return text(value(row)); },
            .numeric = true,
            .sortKey = value};
}

void showIn(QWidget* window, const QString& title, QWidget* content, int width) {
    auto* dialog = new QDialog(window);
    dialog->setObjectName("numbersDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    content->setAccessibleName(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(content);
    layout->addWidget(buttons);
    dialog->resize(width, 560);
    dialog->open();
}

QString wholeText(double value) {
    return TermText::amount(value, Measure::Keys);
}

} // namespace

QWidget* NumbersDialog::nodeTable(const Result& result) {
    const auto node = [result](std::size_t row) -> const Node& { return result->after().cluster.nodes[row]; };
    const auto load = [=](std::size_t row) -> const NodeLoad& {
        return result->after().load.nodes[node(row).id];
    };
    const bool hasShares = result->after().load.hasShares;
    std::vector<Column> columns{
        {.title = tr("Node"),
         .text =
             [=](std::size_t row) {
                 const QString name = fromUtf8(result->after().cluster.name(node(row).id));
                 return node(row).failed ? tr("%1 (failed)").arg(name) : name;
             }},
        {.title = tr("Zone"), .text = [=](std::size_t row) { return fromUtf8(node(row).zone); }},
        numberColumn(
            tr("Weight"), [=](std::size_t row) { return node(row).weight; }, weightText),
        numberColumn(
            tr("Points"), [=](std::size_t row) { return load(row).points; }, wholeText),
        numberColumn(
            tr("Fair share"), [=](std::size_t row) { return load(row).fairShare; }, percentText),
        numberColumn(
            tr("Hash space"), [=](std::size_t row) { return load(row).share; },
            [=](double share) { return hasShares ? percentText(share) : QStringLiteral("–"); }),
        numberColumn(
            tr("Keys before"),
            [=](std::size_t row) { return result->before().load.nodes[node(row).id].keys; }, wholeText),
        numberColumn(
            tr("Keys"), [=](std::size_t row) { return load(row).keys; }, wholeText),

        numberColumn(tr("Requests"), [=](std::size_t row) { return load(row).requests; }, wholeText)};
    for (const Measure measure : {Measure::HashSpace, Measure::Keys, Measure::Requests}) {
        if (measure == Measure::HashSpace && !hasShares) {
            continue;
        }
        columns.push_back(numberColumn(
            tr("÷ fair:\n%1").arg(TermText::measure(measure)),
            [=](std::size_t row) { return result->after().load.ratio(node(row).id, measure); }, ratioText));
    }
    return table("nodeNumbers", std::move(columns), result->after().cluster.nodes.size(), true);
}

QWidget* NumbersDialog::flowTable(const Result& result) {
    // Sorting more than this would be felt.
    constexpr std::size_t mostFlows = 100'000;
    const auto flows =
        std::make_shared<const std::vector<Flow>>(largestFlows(result->migration().flows, mostFlows));
    const auto end = [=](NodeId Flow::* which) {
        return [=](std::size_t row) { return TermText::node(result->after().cluster, (*flows)[row].*which); };
    };
    const bool cut = flows->size() < result->migration().flows.size();
    return table("flowNumbers",
                 {{.title = tr("From"), .text = end(&Flow::from)},
                  {.title = tr("To"), .text = end(&Flow::to)},
                  numberColumn(
                      cut ? tr("Keys (the largest %1 flows)").arg(countText(mostFlows)) : tr("Keys"),
                      [=](std::size_t row) { return (*flows)[row].keys; }, wholeText)},
                 flows->size(), false);
}

QWidget* NumbersDialog::rangeTable(const Result& result) {
    const auto range = [result](std::size_t row) -> const MovedRange& {
        return result->migration().ranges[row];
    };
    const auto name = [result](NodeId node) { return TermText::node(result->after().cluster, node); };
    const auto position = [result](Hash hash) {
        return fromUtf8(result->after().keys->hash().positionText(hash));
    };
    const HashSpace space = result->after().keys->hash().space;
    return table("rangeNumbers",
                 {{.title = tr("From"), .text = [=](std::size_t row) { return name(range(row).from); }},
                  {.title = tr("To"), .text = [=](std::size_t row) { return name(range(row).to); }},
                  {.title = tr("Hashes after"),
                   .text = [=](std::size_t row) { return position(space.before(range(row).first)); },
                   .numeric = true},
                  {.title = tr("Up to and including"),
                   .text = [=](std::size_t row) { return position(range(row).last); },
                   .numeric = true}},
                 result->migration().ranges.size(), false);
}

void NumbersDialog::open(QWidget* window, const Result& result) {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(false);
    tabs->addTab(nodeTable(result), tr("Nodes"));
    const Migration& migration = result->migration();
    if (!migration.flows.empty()) {
        tabs->addTab(flowTable(result), tr("Flows (%1)").arg(countText(migration.flows.size())));
    }
    if (!migration.ranges.empty()) {
        tabs->addTab(rangeTable(result), tr("Moved ranges (%1)").arg(countText(migration.ranges.size())));
    }
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->widget(tab)->setAccessibleName(tabs->tabText(tab));
    }
    showIn(window, tr("The numbers of step %1").arg(result->step), tabs, 1160);
}

void NumbersDialog::open(QWidget* window, const QString& title, std::vector<Column> columns,
                         std::size_t rows) {
    showIn(window, title, table("lineNumbers", std::move(columns), rows, false), 560);
}

} // namespace ringscope
