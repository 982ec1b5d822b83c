#include "app/desktop/ring/results_panel.h"

#include "app/common/lookup_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "app/desktop/ring/flow_table.h"
#include "app/desktop/ring/load_chart.h"
#include "app/desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace ringscope {
namespace {

QWidget* page(QWidget* title, QWidget* content) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(4);
    title->setFixedSize(316, 22);
    layout->addWidget(title);
    layout->addWidget(cardAround(content), 1);
    return widget;
}

} // namespace

ResultsPanel::ResultsPanel(Session& session, FindingsList* findings)
    : session_(session), column_(new QVBoxLayout(this)), findings_(findings) {
    setFixedWidth(344);
    column_->setContentsMargins(14, 14, 14, 14);
    column_->setSpacing(5);
    auto* figures = new QHBoxLayout;
    figures->setSpacing(8);
    figures->addWidget(figureCard("moved", &ResultsPanel::movedFigure));
    figures->addWidget(figureCard("peak", &ResultsPanel::peakFigure));
    column_->addLayout(figures);
    column_->addSpacing(6);
    addChart();
    auto* pages = new QStackedWidget;
    pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    pages->addWidget(flowsPage());
    pages->addWidget(lookupPage());
    column_->addWidget(pages, 1);
    keepShowing([pages](const Picture& picture) { pages->setCurrentIndex(picture.found ? 1 : 0); });
}

void ResultsPanel::keepShowing(const std::function<void(const Picture&)>& show) {
    connect(&session_, &Session::pictureChanged, this, [this, show] { show(*session_.picture()); });
    if (session_.picture() != nullptr) {
        show(*session_.picture());
    }
}

QWidget* ResultsPanel::figureCard(const char* name, Figure (ResultsPanel::*figure)(const StepResult&) const) {
    QFrame* frame = card();
    QLabel* title = plainLabel({}, uiFont(12), QPalette::PlaceholderText);
    QLabel* value = named(plainLabel({}, uiFont(26, QFont::DemiBold)), name);
    QLabel* note = plainLabel({}, uiFont(11), QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(frame);
    layout->setContentsMargins(10, 8, 2, 8);
    layout->setSpacing(1);
    for (QLabel* label : {title, value, note}) {
        // Of fixed size, so that a new text costs no new layout.
        label->setFixedSize(140, label->fontMetrics().height());
        layout->addWidget(label);
    }
    keepShowing([=, this](const Picture& picture) {
        const Figure shown = (this->*figure)(*picture.result);
        title->setText(picture.result->sampledFrom > 0 && figure == &ResultsPanel::movedFigure
                           ? tr("%1 (sample)").arg(shown.title)
                           : shown.title);
        // Tens of millions would not fit the card at full size.
        value->setFont(uiFont(shown.value.size() > 8 ? 21 : 26, QFont::DemiBold));
        value->setText(shown.value);
        note->setText(shown.note);
    });
    return frame;
}

ResultsPanel::Figure ResultsPanel::movedFigure(const StepResult& result) const {
    const Load& load = result.after().load;
    if (result.step == 0) {
        return {
            .title = tr("Keys"), .value = countText(load.keys), .note = TermText::requests(load.requests)};
    }
    const Migration& migration = result.migration();
    const Measure measure = session_.picture()->measure;
    const QString even = tr("an even split: %1").arg(percentText(migration.evenShare));
    if (measure == Measure::HashSpace) {
        return {.title = tr("Hash space moved"),
                .value = migration.movedShare ? percentText(*migration.movedShare) : QStringLiteral("–"),
                .note = even};
    }
    const auto moved =
        static_cast<double>(measure == Measure::Keys ? migration.movedKeys : migration.movedRequests);
    return {.title = measure == Measure::Keys ? tr("Keys moved") : tr("Requests moved"),
            .value = percentText(moved / std::max(1.0, load.total(measure))),
            .note = even};
}

ResultsPanel::Figure ResultsPanel::peakFigure(const StepResult& result) const {
    const Measure measure = session_.picture()->measure;
    const Peak before = result.before().load.peak(measure);
    const Peak after = result.after().load.peak(measure);
    const QString title = tr("Busiest ÷ fair share");
    if (result.sampledFrom > 0) {
        return {.title = title, .value = QStringLiteral("…"), .note = tr("needs every key")};
    }
    if (after.node == NodeId::None) {
        return {.title = title, .value = QStringLiteral("–"), .note = tr("no node has any load")};
    }
    const QString name = session_.picture()->style.nameWithin(after.node, 12);
    const bool compares = result.step > 0 && before.node != NodeId::None;
    return {.title = title,
            .value = ratioText(after.ratio),
            .note = compares ? tr("%1; was %2").arg(name, ratioText(before.ratio)) : name};
}

void ResultsPanel::addChart() {
    auto* heading = new QHBoxLayout;
    column_->addLayout(heading);
    heading->setSpacing(0);
    heading->addWidget(sectionTitle(tr("Load per node")), 1);
    for (const auto& [measure, name] :
         {std::pair(Measure::Keys, "byKeys"), std::pair(Measure::HashSpace, "byHashSpace"),
          std::pair(Measure::Requests, "byRequests")}) {
        const QString purpose = tr("Measure load in %1").arg(TermText::measure(measure));
        QToolButton* button = named(flatButton(TermText::measure(measure), purpose), name, purpose);
        button->setFont(uiFont(11));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        heading->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, chosen = measure] { session_.setView(&ViewState::measure, chosen); });
        keepShowing([button, own = measure](const Picture& picture) {
            button->setChecked(picture.measure == own);
            button->setVisible(own != Measure::HashSpace || picture.result->hasShares());
        });
    }
    column_->addWidget(cardAround(named(new LoadChart(session_), "loadChart", tr("Load per node"))), 1);
}

QWidget* ResultsPanel::flowsPage() {
    auto* table = named(new FlowTable, "flows", tr("What moved"));
    QLabel* title = sectionTitle({});
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* toggle =
        named(flatButton(tr("Findings"), tr("What is wrong at this step, and how to fix it")), "showFindings",
              tr("Findings"));
    toggle->setFont(uiFont(11));
    toggle->setCheckable(true);
    toggle->setForegroundRole(QPalette::Link);
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(title, 1);
    row->addWidget(toggle);
    auto* pages = new QStackedWidget;
    pages->addWidget(table);
    if (findings_ != nullptr) {
        pages->addWidget(findings_);
        connect(findings_, &FindingsList::counted, toggle, [toggle](std::size_t count) {
            toggle->setText(count > 0 ? tr("Findings: %1").arg(count) : tr("Findings"));
        });
    } else {
        toggle->hide();
    }

    const auto show = [=, this] {
        const std::size_t shown = session_.picture()->result->largestFlows.size();
        const std::size_t all = session_.picture()->result->migration().flows.size();
        const QString ofFlows = all > shown
                                    ? tr("Keys moved: largest %1 of %2").arg(countText(shown), countText(all))
                                    : tr("Keys moved, by flow");
        title->setText(toggle->isChecked() ? tr("What is wrong") : ofFlows);
        pages->setCurrentIndex(toggle->isChecked() ? 1 : 0);
    };
    connect(toggle, &QToolButton::clicked, this, [=, this] {
        if (session_.picture() != nullptr) {
            show();
        }
    });
    // Nothing has moved at the start, and what a real cluster's owner wants to know there is what is wrong.
    keepShowing([=, this, wasRealStart = false](const Picture& picture) mutable {
        const bool isRealStart =
            picture.result->step == 0 && picture.result->after().cluster.placement.scheme->system != nullptr;
        if (std::exchange(wasRealStart, isRealStart) != isRealStart) {
            toggle->setChecked(isRealStart && findings_ != nullptr);
        }
        table->showFlows(picture);
        show();
    });
    return page(heading, pages);
}

QWidget* ResultsPanel::lookupPage() {
    auto* list = named(new QListWidget, "lookup", tr("Where the key goes"));
    list->setFrameShape(QFrame::NoFrame);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setSpacing(3);
    list->setFont(uiFont(12));
    list->setIconSize({11, 11});
    list->setSelectionMode(QListWidget::NoSelection);
    list->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* title = plainLabel({}, uiFont(12, QFont::DemiBold));
    keepShowing([=, this](const Picture& picture) {
        if (!picture.found) {
            return;
        }
        const Cluster& cluster = picture.result->after().cluster;
        const Lookup& lookup = picture.found->lookup;
        title->setText(tr("%1 → %2").arg(
            brief(picture.found->text, 22),
            TermText::node(cluster, lookup.nodes.empty() ? NodeId::None : lookup.nodes.front())));
        int row = 0;
        for (const LookupLine& line : LookupText::lines(cluster, picture.found->text, lookup)) {
            QListWidgetItem* item = row < list->count() ? list->item(row) : new QListWidgetItem(list);
            const QColor color = line.node == NodeId::None ? Qt::transparent : picture.style.color(line.node);
            item->setText(line.text);
            item->setIcon(colorDot(line.skipped ? withAlpha(color, 0.35) : color));
            item->setForeground(line.skipped || line.node == NodeId::None ? session_.theme().muted
                                                                          : session_.theme().text);
            ++row;
        }
        list->model()->removeRows(row, list->count() - row);
        list->doItemsLayout();
    });
    return page(title, list);
}

} // namespace ringscope
