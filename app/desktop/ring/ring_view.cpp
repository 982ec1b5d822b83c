#include "app/desktop/ring/ring_view.h"

#include "app/common/lookup_text.h"
#include "app/common/term_text.h"
#include "app/desktop/widgets/parts.h"
#include "core/placement/ring.h"
#include "core/scenario/hand_placed.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace ringscope {

RingView::RingView(Session& session, Editor* editor) : session_(session), editor_(editor) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(380, 320);
    connect(&session, &Session::pictureChanged, this, &RingView::invalidate);
    connect(&session, &Session::momentChanged, this, qOverload<>(&QWidget::update));
    if (editor != nullptr) {
        connect(&session, &Session::viewChanged, this, &RingView::revealFoundKey);
    }
}

void RingView::invalidate() {
    stale_ = true;
    update();
}

const Scene& RingView::scene() {
    const Picture* picture = session_.picture();
    if (picture == nullptr) {
        scene_.background = session_.theme().canvas;
    } else if (std::exchange(stale_, false)) {
        const ViewState& view = session_.view();
        scene_ = layOutRing(*picture->result, picture->style, session_.theme(),
                            {.size = size(),
                             .camera = view.camera,
                             .lanes = view.lanes,
                             .measure = view.measure,
                             .focus = view.focus(),
                             .found = picture->found ? &*picture->found : nullptr,
                             .magnifier = view.magnifier});
    }
    return scene_;
}

void RingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // The transform, and not the screen, since an export may be at any scale.
    painter.drawImage(0, 0,
                      painter_.paint(scene(), session_.moment(), size(), painter.deviceTransform().m11()));
}

void RingView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

// Without a pointer to go by, the place of interest comes to the middle.
void RingView::zoomBy(double factor) {
    const Picture* picture = session_.picture();
    const RingGeometry geometry = scene().geometry;
    double turns = geometry.turnsAt(geometry.area().center());
    if (picture != nullptr && session_.view().camera.zoom == 1) {
        turns = picture->foundTurns().value_or(session_.view().magnifier.value_or(0));
    }
    zoomAt(factor, geometry.at(turns));
    session_.setView(&ViewState::camera, scene().geometry.centredOn(turns));
}

void RingView::zoomAt(double factor, QPointF anchor) {
    const Picture* picture = session_.picture();
    const Ring* ring = picture != nullptr ? picture->result->after().placement->ring() : nullptr;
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
    session_.setView(&ViewState::camera,
                     geometry.zoomed(std::min(factor, deepest / session_.view().camera.zoom), anchor));
}

void RingView::revealFoundKey() {
    const std::string key = session_.view().soughtKey;
    const auto turns = session_.picture() != nullptr ? session_.picture()->foundTurns() : std::nullopt;
    if (std::exchange(revealedKey_, key) != key && turns) {
        session_.setView(&ViewState::magnifier, std::nullopt);
        session_.setView(&ViewState::camera, scene().geometry.centredOn(*turns));
    }
}

bool RingView::isOnBand(QPointF point) {
    return session_.picture() != nullptr && scene().geometry.area().contains(point) &&
           std::abs(scene().geometry.outwardsAt(point)) <= scene().bandHalfWidth + 3;
}

const Marker* RingView::draggableAt(QPointF point) {
    // The picture must be the document's own, and the whole ring small, since all of a node's points get
    // pinned.
    constexpr std::size_t mostPoints = 400;
    const Marker* marker = editor_ != nullptr && session_.isUpToDate() ? scene().markerAt(point) : nullptr;
    const bool small =
        marker != nullptr && session_.picture()->result->after().placement->ring()->size() <= mostPoints;
    return small ? marker : nullptr;
}

Hash RingView::positionAt(QPointF point) {
    const HashSpace space = session_.picture()->result->after().keys->hash().space;
    return space.at(scene().geometry.turnsAt(point) + 0.5 / space.size());
}

NodeId RingView::nodeAt(QPointF point) {
    if (const NodeId node = scene().nodeAt(point); node != NodeId::None) {
        return node;
    }
    if (!isOnBand(point) || scene().density == Density::Neutral || session_.view().lanes) {
        return NodeId::None;
    }
    const Placement& placement = *session_.picture()->result->after().placement;
    return placement.ring() != nullptr ? placement.ownerAt(positionAt(point)) : NodeId::None;
}

QString RingView::toolTipAt(QPointF point) {
    const NodeId node = nodeAt(point);
    if (node == NodeId::None) {
        return {};
    }
    const State& state = session_.picture()->result->after();
    QString text = TermText::load(state, node);
    if (const Marker* marker = scene().markerAt(point)) {
        text += u'\n' +
                tr("Point %1").arg(LookupText::point(state.cluster, node, marker->vnode, marker->position));
    }
    return draggableAt(point) != nullptr ? text + u'\n' + tr("Drag to move this point") : text;
}

bool RingView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

void RingView::hover(QPointF point) {
    if (draggableAt(point) != nullptr) {
        setCursor(Qt::OpenHandCursor);
    } else {
        unsetCursor();
    }
    if (isOnBand(point) && !scene().cells.empty()) {
        session_.setView(&ViewState::magnifier, scene().geometry.turnsAt(point));
    }
    session_.setView(&ViewState::hovered, nodeAt(point));
}

void RingView::mousePressEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->button() == Qt::RightButton && !press_.held) {
        selectNode(session_, nodeAt(point));
    }
    if (event->button() != Qt::LeftButton) {
        return;
    }
    press_ = {.held = true, .start = point, .last = point};
    if (const Marker* marker = draggableAt(point)) {
        press_.node = marker->node;
        press_.vnode = marker->vnode;
        press_.positions = session_.picture()->result->after().placement->ring()->positionsOf(marker->node);
        selectNode(session_, press_.node);
        session_.playback().show(session_.playback().step());
        editor_->beginDrag();
    }
}

void RingView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!press_.held) {
        hover(point);
        return;
    }
    press_.moved = press_.moved || length(point - press_.start) > 3;
    if (!press_.moved) {
        return;
    }
    setCursor(Qt::ClosedHandCursor);
    if (press_.node != NodeId::None) {
        press_.positions[press_.vnode] = positionAt(point);
        editor_->placePoints(press_.node, press_.positions);
    } else {
        session_.setView(&ViewState::camera,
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
    } else if (!press_.moved) {
        selectNode(session_, nodeAt(press_.start));
    }
}

void RingView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (editor_ != nullptr && session_.isUpToDate() && isHandPlaced(session_.cluster()) && isOnBand(point) &&
        scene().markerAt(point) == nullptr) {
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
    if (shifts.contains(event->key()) && session_.view().camera.zoom > 1) {
        session_.setView(&ViewState::camera, scene().geometry.panned(shifts[event->key()]));
    } else if (sideways && !scene().cells.empty()) {
        const double turns =
            session_.view().magnifier.value_or(0.5) + (event->key() == Qt::Key_Left ? -0.005 : 0.005);
        session_.setView(&ViewState::magnifier, turns - std::floor(turns));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void RingView::leaveEvent(QEvent* /*event*/) {
    session_.setView(&ViewState::hovered, NodeId::None);
}

} // namespace ringscope
