#include "app/desktop/traffic/run_table.h"

#include "app/common/run_text.h"
#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"

#include <QPainter>

namespace ringscope {

RunTable::RunTable(Session& session, const Runs& runs)
    : session_(session), runs_(runs), hotKeys_(hotKeyModel()), copies_(copyModel()) {
    setModel(hotKeys_);
    makeReport(*this, 21);
    connect(&runs, &Runs::changed, this, &RunTable::follow);
    connect(&session.clock(), &RunClock::moved, this, &RunTable::follow);
}

TableModel::Column RunTable::nodeColumn(const QString& title,
                                        const std::function<NodeId(std::size_t)>& node) const {
    return {
        .title = title,
        .text = [this, node](std::size_t row) { return brief(shown_->run.scenario.start.name(node(row))); },
        .icon =
            [this, node](std::size_t row) {
                return colorDot(session_.theme().adapt(shown_->run.scenario.start.roster->color(node(row))));
            }};
}

TableModel* RunTable::hotKeyModel() {
    const auto hot = [this](std::size_t row) {
        return shown_->run.frameAt(static_cast<double>(second_)).hottest[row];
    };
    return new TableModel(
        {{.title = tr("Hottest keys"),
          .text = [this, hot](
                      std::size_t row) { return brief(shown_->run.scenario.keys.set->text(hot(row).key)); }},
         nodeColumn(tr("Owner"), [hot](std::size_t row) { return hot(row).owner; }),
         {.title = tr("Requests a second"),
          .text =
              [hot](std::size_t row) {
                  const QString count = countText(hot(row).requests);
                  return hot(row).spread ? tr("replicated, %1").arg(count) : count;
              },
          .numeric = true}},
        this);
}

TableModel* RunTable::copyModel() {
    const auto flow = [this](std::size_t row) { return shown_->run.copies[row]; };
    return new TableModel(
        {nodeColumn(tr("Copied from"), [flow](std::size_t row) { return flow(row).from; }),
         nodeColumn(tr("To"), [flow](std::size_t row) { return flow(row).to; }),
         {.title = tr("Size"),
          .text = [flow](std::size_t row) { return bytesText(static_cast<std::size_t>(flow(row).bytes)); },
          .numeric = true},
         {.title = tr("Takes"),
          .text =
              [flow](std::size_t row) { return RunText::seconds(flow(row).finished - flow(row).started); },
          .numeric = true}},
        this);
}

void RunTable::follow() {
    const std::shared_ptr<const JudgedRun>& current = runs_.current();
    const std::size_t second = current ? current->run.secondAt(session_.clock().time()) : 0;
    if (shown_ == current && second_ == second) {
        return;
    }
    // Emptied first, so that no view asks the new run for a row that only the old one had.
    hotKeys_->setRows(0);
    if (shown_ != current) {
        copies_->setRows(0);
    }
    shown_ = current;
    second_ = second;
    viewport()->update();
    if (shown_) {
        hotKeys_->setRows(shown_->run.frameAt(static_cast<double>(second)).hottest.size());
        copies_->setRows(shown_->run.copies.size());
        setModel(shown_->run.copies.empty() ? hotKeys_ : copies_);
    }
}

void RunTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (shown_ && model()->rowCount() == 0) {
        QPainter painter(viewport());
        ShapedText(tr("No key stands out in this second"), uiFont(12))
            .draw(painter, viewport()->rect().center(), session_.theme().muted);
    }
}

} // namespace ringscope
