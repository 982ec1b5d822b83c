#include "app/desktop/widgets/timeline.h"

#include "app/desktop/widgets/parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace ringscope {
namespace {

constexpr double inset = 26;
constexpr double lineY = 17;
constexpr double snapPixels = 7;

} // namespace

Timeline::Timeline(Session& session) : session_(session) {
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(50);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&session.playback(), &Playback::moved, this, qOverload<>(&QWidget::update));
}

double Timeline::stepWidth() const {
    return (width() - 2 * inset) /
           static_cast<double>(std::max<std::size_t>(1, session_.playback().stepCount()));
}

QPointF Timeline::pointAt(double position) const {
    return {inset + position * stepWidth(), lineY};
}

double Timeline::positionAt(double x) const {
    return std::clamp((x - inset) / stepWidth(), 0.0, static_cast<double>(session_.playback().stepCount()));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    const Playback& playback = session_.playback();
    const QPointF handle = pointAt(playback.position());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(inset, lineY - 2, width() - 2 * inset, 4), theme.border);
    painter.fillRect(QRectF(inset, lineY - 2, handle.x() - inset, 4), theme.accent);
    const double stop = std::min(6.0, stepWidth() * 0.35);
    for (std::size_t step = 0; stop > 2 && step <= playback.stepCount(); ++step) {
        const QPointF point = pointAt(static_cast<double>(step));
        drawDot(painter, point, stop, point.x() <= handle.x() ? theme.accent : theme.neutral);
    }
    drawDot(painter, handle, 10, theme.accent);
    drawDot(painter, handle, hasFocus() ? 4.5 : 7.5, theme.canvas);
    paintLabels(painter);
}

void Timeline::paintLabels(QPainter& painter) const {
    const std::size_t current = session_.playback().step();
    const std::size_t count = session_.playback().stepCount();
    std::vector<QRectF> taken;
    const Theme& theme = session_.theme();
    const auto paint = [&](std::size_t step, double room, QFont::Weight weight, const QColor& color) {
        const ShapedText text(StepText::label(session_.scenario(), step), uiFont(12, weight), qRound(room));
        const double left =
            std::min(pointAt(static_cast<double>(step)).x() - text.width() / 2, width() - text.width());
        const QRectF box(std::max(0.0, left), lineY + 13, text.width(), 18);
        if (std::ranges::none_of(
                taken, [&](const QRectF& other) { return other.adjusted(-8, 0, 8, 0).intersects(box); })) {
            text.draw(painter, box.center(), color);
            taken.push_back(box);
        }
    };
    paint(current, std::clamp(stepWidth() * 1.2, 110.0, 260.0), QFont::DemiBold, theme.text);
    const auto every = static_cast<std::size_t>(std::ceil(70 / stepWidth()));
    for (std::size_t step = 0; step <= count; step += every) {
        paint(step,
              std::max(76.0, stepWidth() * (step + 1 == current || step == current + 1 ? 0.8 : 1) *
                                     static_cast<double>(every) -
                                 10),
              QFont::Normal, theme.muted);
    }
    if (count == 0) {
        ShapedText(tr("Each change that you make becomes a step here"), uiFont(12))
            .draw(painter, QPointF(width() / 2.0, lineY + 22), theme.muted);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const double position = positionAt(event->position().x());
    const bool onLabel = event->position().y() > lineY + 12;
    const bool nearStop = std::abs(position - std::round(position)) * stepWidth() < snapPixels;
    session_.playback().seek(onLabel || nearStop || event->button() == Qt::RightButton ? std::round(position)
                                                                                       : position);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double position = positionAt(event->position().x());
    const bool nearStop = std::abs(position - std::round(position)) * stepWidth() < snapPixels;
    session_.playback().seek(nearStop ? std::round(position) : position);
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    Playback& playback = session_.playback();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        playback.seek(std::round(playback.position() * 10 + (event->key() == Qt::Key_Left ? -1 : 1)) / 10);
        return;
    case Qt::Key_Home:
    case Qt::Key_End:
        playback.show(event->key() == Qt::Key_Home ? 0 : playback.stepCount());
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto step = static_cast<std::size_t>(std::round(positionAt(help->x())));
        QToolTip::showText(
            help->globalPos(),
            plainToolTip(
                tr("Step %1: %2").arg(QString::number(step), StepText::label(session_.scenario(), step))),
            this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace ringscope
