#include "app/desktop/traffic/time_ruler.h"

#include "app/common/run_text.h"
#include "app/desktop/traffic/time_chart.h"
#include "app/desktop/widgets/parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace ringscope {
namespace {

constexpr double lineY = 14;

} // namespace

TimeRuler::TimeRuler(Session& session, const Runs& runs) : session_(session), runs_(runs) {
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(44);
    connect(&session.clock(), &RunClock::moved, this, qOverload<>(&QWidget::update));
    connect(&runs, &Runs::changed, this, qOverload<>(&QWidget::update));
}

double TimeRuler::end() const {
    const JudgedRun* overlaid = runs_.overlaid();
    return std::max({1e-9, session_.clock().schedule().end, overlaid != nullptr ? overlaid->run.end : 0});
}

double TimeRuler::xAt(double time) const {
    return std::lerp(TimeChart::leftInset, width() - TimeChart::rightInset, std::min(1.0, time / end()));
}

void TimeRuler::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = session_.theme();
    const QPointF handle(xAt(session_.clock().time()), lineY);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(xAt(0), lineY - 2, xAt(end()) - xAt(0), 4), theme.border);
    painter.fillRect(QRectF(xAt(0), lineY - 2, handle.x() - xAt(0), 4), theme.accent);
    if (runs_.current()) {
        paintMarks(painter, runs_.current()->run);
    }
    drawDot(painter, handle, 9, theme.accent);
    drawDot(painter, handle, hasFocus() ? 4 : 6.5, theme.canvas);
}

void TimeRuler::paintMarks(QPainter& painter, const Run& run) const {
    const Theme& theme = session_.theme();
    const double now = session_.clock().time();
    // The latest mark is named first, and then as many others as there is room for.
    std::vector<Mark> marks = run.marks;
    std::ranges::stable_sort(marks, {}, [&](const Mark& mark) {
        return std::pair(mark.kind == Mark::Kind::Noticed, mark.time <= now ? now - mark.time : mark.time);
    });
    std::vector<QRectF> taken;
    for (const Mark& mark : marks) {
        const bool isStep = mark.kind == Mark::Kind::Step;
        const QColor color = mark.kind == Mark::Kind::Crash ? theme.hot : theme.muted;
        drawDot(painter, QPointF(xAt(mark.time), lineY), isStep ? 5 : 3.5, color);
        const auto isTaken = [&](const QRectF& box) {
            return std::ranges::any_of(
                taken, [&](const QRectF& other) { return other.adjusted(-8, 0, 8, 0).intersects(box); });
        };
        if (isTaken(QRectF(xAt(mark.time), lineY + 10, 1, 18))) {
            continue;
        }
        const ShapedText text(RunText::mark(mark, run),
                              uiFont(12, taken.empty() ? QFont::DemiBold : QFont::Normal), 180);
        const double left =
            std::min(std::max(xAt(mark.time) - text.width() / 2, xAt(0) - 8), width() - text.width());
        if (const QRectF box(left, lineY + 10, text.width(), 18); !isTaken(box)) {
            text.draw(painter, box.center(), taken.empty() ? theme.text : theme.muted);
            taken.push_back(box);
        }
    }
}

void TimeRuler::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void TimeRuler::mouseMoveEvent(QMouseEvent* event) {
    session_.clock().seek(timeAt(event->position().x(), width(), end()));
}

void TimeRuler::keyPressEvent(QKeyEvent* event) {
    RunClock& clock = session_.clock();
    const auto beat = static_cast<double>(clock.beat());
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        clock.seek(std::round(clock.time()) + (event->key() == Qt::Key_Left ? -beat : beat));
        return;
    case Qt::Key_Home:
    case Qt::Key_End:
        clock.seek(event->key() == Qt::Key_Home ? 0 : end());
        return;
    default:
        QWidget::keyPressEvent(event);
    }
}

bool TimeRuler::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && runs_.current()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Run& run = runs_.current()->run;
        QStringList near;
        for (const Mark& mark : run.marks) {
            if (std::abs(xAt(mark.time) - help->x()) < 8 && near.size() < 12) {
                near << tr("%1: %2").arg(RunText::seconds(mark.time), RunText::mark(mark, run));
            }
        }
        QToolTip::showText(help->globalPos(), plainToolTip(near.join(u'\n')), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace ringscope
