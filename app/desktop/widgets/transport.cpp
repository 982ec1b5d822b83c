#include "app/desktop/widgets/transport.h"

#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/timeline.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPainter>

namespace ringscope {
namespace {

class PlayButton : public QToolButton {
public:
    explicit PlayButton(Session& session) : session_(session) {
        setFixedSize(36, 36);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = session_.theme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(18, 18);
        painter.setPen(hasFocus() ? QPen(theme.text, 1.5) : QPen(Qt::NoPen));
        painter.setBrush(isEnabled() ? theme.accent : theme.neutral);
        painter.drawEllipse(QPointF(), 17, 17);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.onAccent);
        if (session_.isPlaying()) {
            painter.drawRoundedRect(QRectF(-6, -7, 4, 14), 1, 1);
            painter.drawRoundedRect(QRectF(2, -7, 4, 14), 1, 1);
        } else {
            painter.drawPolygon(QPolygonF({{-4.5, -7.5}, {8, 0}, {-4.5, 7.5}}));
        }
    }

private:
    Session& session_;
};

} // namespace

QToolButton* playButton(Session& session, Commands& commands) {
    auto* play = new PlayButton(session);
    play->setDefaultAction(commands.play);
    return play;
}

QToolButton* speedButton(Session& session, Commands& commands) {
    QToolButton* speed = flatButton({}, Transport::tr("Speed of the animation"));
    speed->setFixedSize(46, 26);
    QObject::connect(speed, &QToolButton::clicked, speed, [speed, &commands] {
        commands.speedMenu->popup(speed->mapToGlobal(QPoint(0, speed->height())));
    });
    const auto showSpeed = [speed, &session] {
        speed->setText(weightText(session.playback().speed()) + u'×');
    };
    QObject::connect(&session.playback(), &Playback::moved, speed, showSpeed);
    showSpeed();
    return speed;
}

Transport::Transport(Session& session, Commands& commands) {
    auto* play = named(playButton(session, commands), "play");
    auto* speed = named(speedButton(session, commands), "speed", tr("Speed of the animation"));
    auto* timeline = named(new Timeline(session), "timeline", tr("Timeline of steps"));
    timeline->setContextMenuPolicy(Qt::ActionsContextMenu);
    timeline->addActions({commands.renameStep, commands.deleteStep});
    auto* erase = named(flatButton({}, {}), "deleteStep");
    erase->setDefaultAction(commands.deleteStep);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(play, 0, Qt::AlignTop);
    for (QWidget* widget : std::initializer_list<QWidget*>{speed, timeline, erase}) {
        auto* column = new QVBoxLayout;
        column->setContentsMargins(0, widget == timeline ? 0 : 5, 0, 0);
        column->addWidget(widget, 0, Qt::AlignTop);
        layout->addLayout(column, widget == timeline ? 1 : 0);
    }
}

} // namespace ringscope
