#include "app/desktop/learn/stage.h"

#include "app/desktop/compare/compare_workspace.h"
#include "app/desktop/ring/caption.h"
#include "app/desktop/ring/results_panel.h"
#include "app/desktop/ring/ring_view.h"
#include "app/desktop/traffic/traffic_workspace.h"
#include "app/desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPointer>

namespace ringscope {

// Lies over the stage, and outlines one of its widgets.
class Spotlight : public QWidget {
public:
    Spotlight(Session& session, QWidget* stage) : QWidget(stage), session_(session) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    void pointAt(QWidget* target) {
        target_ = target;
        setVisible(target != nullptr);
        raise();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (target_ != nullptr && target_->isVisible()) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(QPen(session_.theme().accent, 2.5));
            painter.drawRoundedRect(
                QRectF(target_->mapTo(parentWidget(), QPoint()), target_->size()).adjusted(1.5, 1, -1.5, -1),
                8, 8);
        }
    }

private:
    Session& session_;
    QPointer<QWidget> target_;
};

namespace {

QString nameOf(Beat::Part part) {
    constexpr std::array names{"",           "moved",       "peak",     "loadChart",
                               "flows",      "comparison",  "hitChart", "backendChart",
                               "nodesChart", "errorsChart", "runTable"};
    return names.at(static_cast<std::size_t>(part));
}

QWidget* widgetOf(Beat::Part part, const QWidget& page) {
    auto* found = part == Beat::Part::None ? nullptr : page.findChild<QWidget*>(nameOf(part));
    // What sits in a card is outlined with its card.
    while (found != nullptr && qobject_cast<QFrame*>(found->parentWidget()) != nullptr &&
           found->parentWidget() != &page) {
        found = found->parentWidget();
    }
    return found;
}

} // namespace

Stage::Stage(Session& session, Player& player, Editor* editor, bool bare)
    : session_(session), player_(player), bare_(bare), spotlight_(new Spotlight(session, this)) {
    // Or a page that is not shown would keep a magnified stage too wide.
    if (bare) {
        layout()->setSizeConstraint(QLayout::SetNoConstraint);
        setMinimumSize(1, 1);
    }
    addWidget(ringPage(editor));
    connect(&player, &Player::changed, this, &Stage::follow);
    connect(&player, &Player::responseChanged, this, &Stage::follow);
    follow();
}

QWidget* Stage::ringPage(Editor* editor) {
    auto* ring = named(new RingView(session_, editor), "stageRing", tr("The ring"));
    ring->setFocusPolicy(bare_ ? Qt::NoFocus : Qt::TabFocus);
    connect(ring, &RingView::picked, &player_, &Player::pickOnRing);
    ring_ = ring;
    caption_ = new Caption(session_, nullptr);
    QSizePolicy keepsRoom = caption_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(!bare_);
    caption_->setSizePolicy(keepsRoom);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(12, 0, 12, bare_ ? 0 : 12);
    foot->addWidget(caption_);
    QWidget* column = canvasColumn();
    static_cast<QBoxLayout*>(column->layout())->addWidget(ring, 1);
    static_cast<QBoxLayout*>(column->layout())->addLayout(foot);

    results_ = new QStackedWidget;
    results_->addWidget(new ResultsPanel(session_));
    results_->addWidget(placeholder(tr("Hidden until the answer")));
    results_->setFixedWidth(results_->widget(0)->width());
    auto* page = new QWidget;
    page->setAutoFillBackground(true);
    auto* layout = new QHBoxLayout(page);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(column, 1);
    layout->addWidget(results_);
    return page;
}

QSize Stage::leastSize() const {
    if (currentIndex() != 0) {
        return currentWidget() == compare_ ? QSize(880, compare_->showsNumbers() ? 620 : 520)
                                           : QSize(720, 520);
    }
    return results_->isHidden() ? QSize(600, 520) : QSize(820, 560);
}

void Stage::resizeEvent(QResizeEvent* event) {
    QStackedWidget::resizeEvent(event);
    spotlight_->setGeometry(rect());
}

void Stage::followRing(Beat::Part part) {
    const bool conceals = session_.view().quiz.conceals;
    caption_->setVisible(!bare_ && !conceals);
    results_->setCurrentIndex(conceals ? 1 : 0);
    results_->setVisible(!bare_ || part != Beat::Part::None);
    setCurrentIndex(0);
}

void Stage::followTraffic(const Beat& beat) {
    if (traffic_ == nullptr) {
        traffic_ = new TrafficWorkspace(session_, nullptr, nullptr);
        addWidget(traffic_);
    }
    const bool contrasts = beat.remedies != beat.against;
    const bool asking = player_.isAsking();
    traffic_->setOverlay(asking ? beat.against : beat.remedies,
                         contrasts && !asking ? std::optional(beat.against) : std::nullopt);
    if (bare_) {
        traffic_->concentrateOn(nameOf(beat.part));
    }
    setCurrentWidget(traffic_);
}

void Stage::follow() {
    const Beat beat = player_.beat() != nullptr ? player_.beat()->stop.beat : Beat{};
    const Beat::Part part =
        player_.isAsking() && beat.ask.kind != Ask::Kind::Try ? Beat::Part::None : beat.part;
    // Unless there is a run to compare with, the requests on the ring would answer the question.
    const bool predicts = player_.isAsking() && beat.remedies == beat.against;
    if (player_.view() == Beat::View::Traffic && !predicts) {
        followTraffic(beat);
    } else if (player_.view() == Beat::View::Compare) {
        if (compare_ == nullptr) {
            compare_ = new CompareWorkspace(session_, nullptr);
            addWidget(compare_);
        }
        compare_->setShowsNumbers(!bare_ || beat.part == Beat::Part::Table);
        setCurrentWidget(compare_);
    } else {
        followRing(part);
    }
    spotlight_->pointAt(widgetOf(part, *currentWidget()));
    emit arranged();
}

} // namespace ringscope
