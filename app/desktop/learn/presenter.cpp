#include "app/desktop/learn/presenter.h"

#include "app/desktop/learn/beat_panel.h"
#include "app/desktop/learn/stage.h"
#include "app/desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QGraphicsProxyWidget>
#include <QGraphicsView>
#include <QKeyEvent>

namespace ringscope {
namespace {

// Shows a stage as large as it will go. It stays sharp, and the mouse still works on it.
class Magnified : public QGraphicsView {
public:
    explicit Magnified(Stage* stage) : stage_(stage) {
        setScene(new QGraphicsScene(this));
        proxy_ = scene()->addWidget(stage);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setAlignment(Qt::AlignLeft | Qt::AlignTop);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(stage, &Stage::arranged, this, &Magnified::fit);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit(); }

private:
    void fit() {
        const QSize least = stage_->leastSize();
        const double scale =
            std::max(0.1, std::min(1.0 * width() / least.width(), 1.0 * height() / least.height()));
        const QRectF area(0, 0, std::ceil(width() / scale), std::ceil(height() / scale));
        proxy_->setMinimumSize(1, 1);
        proxy_->setGeometry(area);
        setSceneRect(area);
        setTransform(QTransform::fromScale(scale, scale));
    }

    Stage* stage_;
    QGraphicsProxyWidget* proxy_;
};

} // namespace

Presenter::Presenter(Session& session, Editor& editor, Commands& commands)
    : commands_(commands),
      side_(new QWidget),
      hint_(named(plainLabel({}, {}, QPalette::PlaceholderText), "presenterHint")) {
    Player& player = *commands.player;
    setAutoFillBackground(true);
    auto* panel = named(new BeatPanel(session, player, &editor, true), "presenterPanel", tr("The lesson"));
    auto* column = new QVBoxLayout(side_);
    column->addWidget(panel, 1);
    column->addWidget(hint_);
    hint_->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(side_);
    auto* stage = named(new Stage(session, player, &editor, true), "presenterStage");
    ring_ = stage->ring();
    layout->addWidget(new Magnified(stage), 1);
    setFocusProxy(panel);
    const auto showHint = [this, &player, &session] {
        const QString title = localised(session.scenario().title);
        const QString place = (title.isEmpty() ? title : title + " · ") +
                              QStringLiteral("%1 / %2").arg(player.stop() + 1).arg(player.stops().size());
        const QString hiding =
            player.hidesResults() ? tr("Results wait for a second press (H)") : tr("H: hide results");
        hint_->setText(player.stop() == 0
                           ? tr("%1 · Space: next · Left: back · %2 · A: add a node · ]: select one · F: "
                                "fail it · Esc: leave")
                                 .arg(place, hiding)
                           : place + (player.hidesResults() ? QStringLiteral(" · ") + hiding : QString()));
    };
    connect(&player, &Player::changed, this, showHint);
    connect(&player, &Player::responseChanged, this, showHint);
    showHint();
}

void Presenter::resizeEvent(QResizeEvent* /*event*/) {
    const int margin = height() / 30;
    side_->setFixedWidth(width() * 34 / 100);
    side_->layout()->setContentsMargins(margin, margin, margin * 2 / 3, margin / 2);
    hint_->setFont(uiFont(std::max(11, height() / 55)));
}

void Presenter::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Escape:
        commands_.present->trigger();
        return;
    case Qt::Key_Comma:
    case Qt::Key_Period:
    case Qt::Key_Left:
    case Qt::Key_Right:
        QCoreApplication::sendEvent(ring_, event);
        return;
    case Qt::Key_H:
        commands_.player->setHidesResults(!commands_.player->hidesResults());
        return;
    case Qt::Key_A:
        commands_.addNode->trigger();
        return;
    case Qt::Key_F:
        commands_.toggleFailed->trigger();
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

} // namespace ringscope
