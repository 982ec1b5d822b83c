#include "app/desktop/ring/ring_view.h"

#include "app/common/lookup_text.h"
#include "core/placement/scheme.h"
#include "core/scenario/hand_placed.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>

namespace ringscope {

RingView::RingView(Session& session, Editor* editor) : SceneView(session), editor_(editor) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(380, 320);
    connect(&session, &Session::pictureChanged, this, &RingView::invalidate);
    connect(&session, &Session::momentChanged, this, qOverload<>(&QWidget::update));
    if (editor != nullptr) {
        connect(&session, &Session::viewChanged, this, &RingView::revealFoundKey);
    }
}

void RingView::adjust(RingOptions& options) const {
    options.camera = session().view().camera;
    options.lanes = session().view().lanes;
    options.quiz = session().view().quiz;
}

QString RingView::toolTipAt(QPointF point) {
    const QString text = SceneView::toolTipAt(point);
    return draggableAt(point) != nullptr ? text + u'\n' + tr("Drag to move this point") : text;
}

// Without a pointer to go by, the place of interest comes to the middle.
void RingView::zoomBy(double factor) {
    const Picture* picture = session().picture();
    const RingGeometry geometry = scene().geometry;
    double turns = geometry.turnsAt(geometry.area().center());
    if (picture != nullptr && session().view().camera.zoom == 1) {
        turns = picture->foundTurns().value_or(session().view().magnifier.value_or(0));
    }
    zoomAt(factor, geometry.at(turns));
    session().setView(&ViewState::camera, scene().geometry.centredOn(turns));
}

void RingView::zoomAt(double factor, QPointF anchor) {
    const Picture* picture = session().picture();
    const Ring* ring = shownRing();
    if (ring == nullptr) {
        return;
    }
    const RingGeometry geometry = scene().geometry;
    // A pointer is never quite on the key, and every doubling would double the miss.
    if (const auto key = picture->foundTurns(); key && length(geometry.at(*key) - anchor) < 70) {
        anchor = geometry.at(*key);
    }
    // Any deeper, and there would often be no point in view.
    const double deepest = std::max(16.0, static_cast<double>(ring->size()) / 4);
    session().setView(&ViewState::camera,
                      geometry.zoomed(std::min(factor, deepest / session().view().camera.zoom), anchor));
}

void RingView::revealFoundKey() {
    const std::string key = session().view().soughtKey;
    const auto turns = session().picture() != nullptr ? session().picture()->foundTurns() : std::nullopt;
    if (std::exchange(revealedKey_, key) != key && turns) {
        session().setView(&ViewState::magnifier, std::nullopt);
        session().setView(&ViewState::camera, scene().geometry.centredOn(*turns));
    }
}

const Ring* RingView::shownRing() const {
    return picture() != nullptr ? picture()->result->after().placement->ring() : nullptr;
}

// The picture must be the document's own, and the whole ring small, since all of a node's points get pinned.
bool RingView::pointsCanMove() const {
    constexpr std::size_t mostPoints = 400;
    return editor_ != nullptr && session().cluster().placement.scheme->hasPoints && session().isUpToDate() &&
           !session().view().quiz.takesClicks && shownRing() != nullptr && shownRing()->size() <= mostPoints;
}

const Marker* RingView::draggableAt(QPointF point) {
    return pointsCanMove() ? scene().markerAt(point) : nullptr;
}

std::optional<std::size_t> RingView::pickedPoint() const {
    if (shownRing() == nullptr || session().view().selected != std::vector{picked_.node}) {
        return std::nullopt;
    }
    const std::span<const PointId> points = shownRing()->points();
    const auto found = std::ranges::find(points, picked_);
    return found != points.end() ? std::optional<std::size_t>(found - points.begin()) : std::nullopt;
}

void RingView::pickPoint(bool clockwise) {
    const Ring* ring = shownRing();
    if (ring == nullptr || ring->size() == 0) {
        return;
    }
    const std::size_t size = ring->size();
    const std::size_t index =
        (pickedPoint().value_or(clockwise ? size - 1 : 0) + (clockwise ? 1 : size - 1)) % size;
    const double turns = ring->space().fraction(ring->arcs()[index].end);
    picked_ = ring->points()[index];
    session().setView(&ViewState::hovered, NodeId::None);
    selectNode(session(), picked_.node);
    session().setView(&ViewState::magnifier, turns);
    session().setView(&ViewState::camera, scene().geometry.centredOn(turns));
    update();
    QAccessibleEvent changed(this, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&changed);
}

void RingView::movePickedPoint(bool clockwise) {
    if (pickedPoint() && pointsCanMove()) {
        const HashSpace space = shownRing()->space();
        std::vector<Hash> positions = shownRing()->positionsOf(picked_.node);
        Hash& position = positions[picked_.vnode];
        position = space.at(space.fraction(position) + 0.5 / space.size() + (clockwise ? 1 : -1) / 120.0);
        editor_->placePoints(picked_.node, positions);
    }
}

QString RingView::summary() const {
    const std::optional<std::size_t> index = pickedPoint();
    return (index ? tr("Point %1")
                            .arg(LookupText::point(picture()->result->after().cluster, picked_.node,
                                                   picked_.vnode, shownRing()->arcs()[*index].end)) +
                        ". "
                  : QString()) +
           SceneView::summary();
}

void RingView::paintEvent(QPaintEvent* event) {
    SceneView::paintEvent(event);
    if (const std::optional<std::size_t> index = pickedPoint()) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(session().theme().text, 2));
        const double radius = scene().bandHalfWidth + 9;
        painter.drawEllipse(
            scene().geometry.at(shownRing()->space().fraction(shownRing()->arcs()[*index].end)), radius,
            radius);
    }
}

void RingView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() == Qt::RightButton && !press_.held) {
        selectNode(session(), nodeAt(point));
    }
    if (event->button() != Qt::LeftButton) {
        return;
    }
    press_ = {.held = true, .start = point, .last = point};
    if (const Marker* marker = draggableAt(point)) {
        press_.node = marker->node;
        press_.vnode = marker->vnode;
        press_.positions = session().picture()->result->after().placement->ring()->positionsOf(marker->node);
        selectNode(session(), press_.node);
        session().playback().show(session().playback().step());
        editor_->beginDrag(this);
    }
}

void RingView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!press_.held) {
        const bool answers =
            session().view().quiz.takesClicks && (isOnBand(point) || scene().nodeAt(point) != NodeId::None);
        const Qt::CursorShape still = answers ? Qt::PointingHandCursor : Qt::ArrowCursor;
        setCursor(draggableAt(point) != nullptr ? Qt::OpenHandCursor : still);
        SceneView::mouseMoveEvent(event);
        return;
    }
    press_.moved = press_.moved || length(point - press_.start) > 3;
    if (!press_.moved) {
        return;
    }
    setCursor(Qt::ClosedHandCursor);
    if (press_.node != NodeId::None && shownRing() != nullptr) {
        press_.positions[press_.vnode] = positionAt(point);
        editor_->placePoints(press_.node, press_.positions);
    } else {
        session().setView(&ViewState::camera,
                          scene().geometry.panned(point - std::exchange(press_.last, point)));
    }
}

void RingView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !std::exchange(press_.held, false)) {
        return;
    }
    unsetCursor();
    if (press_.node != NodeId::None) {
        editor_->endDrag();
    } else if (!press_.moved && session().view().quiz.takesClicks) {
        emit picked(scene().nodeAt(press_.start),
                    isOnBand(press_.start) ? std::optional(positionAt(press_.start)) : std::nullopt);
    } else if (!press_.moved) {
        selectNode(session(), nodeAt(press_.start));
    }
}

void RingView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (session().view().quiz.takesClicks) {
        mousePressEvent(event);
    } else if (editor_ != nullptr && session().isUpToDate() && isHandPlaced(session().cluster()) &&
               isOnBand(point) && scene().markerAt(point) == nullptr) {
        editor_->addNode(positionAt(point));
    }
}

void RingView::wheelEvent(QWheelEvent* event) {
    constexpr double unitsPerDoubling = 240;
    zoomAt(std::exp2(event->angleDelta().y() / unitsPerDoubling), event->position());
}

void RingView::keyPressEvent(QKeyEvent* event) {
    constexpr double stride = 60;
    static const QHash<int, QPointF> shifts{{Qt::Key_Left, {stride, 0}},
                                            {Qt::Key_Right, {-stride, 0}},
                                            {Qt::Key_Up, {0, stride}},
                                            {Qt::Key_Down, {0, -stride}}};
    const bool sideways = event->key() == Qt::Key_Left || event->key() == Qt::Key_Right;
    if (event->key() == Qt::Key_Comma || event->key() == Qt::Key_Period) {
        pickPoint(event->key() == Qt::Key_Period);
    } else if (sideways && event->modifiers().testFlag(Qt::ShiftModifier)) {
        movePickedPoint(event->key() == Qt::Key_Right);
    } else if (shifts.contains(event->key()) && session().view().camera.zoom > 1) {
        session().setView(&ViewState::camera, scene().geometry.panned(shifts[event->key()]));
    } else if (sideways && scene().density == Density::Neutral) {
        const double turns =
            session().view().magnifier.value_or(0.5) + (event->key() == Qt::Key_Left ? -0.005 : 0.005);
        session().setView(&ViewState::magnifier, turns - std::floor(turns));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace ringscope
