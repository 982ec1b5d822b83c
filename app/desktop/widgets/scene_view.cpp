#include "app/desktop/widgets/scene_view.h"

#include "app/common/lookup_text.h"
#include "app/common/term_text.h"
#include "app/desktop/dialogs/numbers_dialog.h"
#include "app/desktop/widgets/parts.h"
#include "core/placement/ring.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace ringscope {

SceneView::SceneView(Session& session) : session_(session) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
}

QString SceneView::summary() const {
    if (picture() == nullptr || session_.view().quiz.conceals) {
        return tr("Nothing is shown yet.");
    }
    const StepResult& result = *picture()->result;
    QStringList sentences{result.explanation.headline, result.explanation.detail,
                          TermText::busiest(result.after(), picture()->measure)};
    if (const NodeId node = session_.view().focus(); result.after().cluster.find(node) != nullptr) {
        sentences << TermText::load(result.after(), node);
    }
    return sentences.join(u' ');
}

void SceneView::showTable() {
    if (picture() != nullptr && !session_.view().quiz.conceals) {
        NumbersDialog::open(window(), picture()->result);
    }
}

void SceneView::invalidate() {
    stale_ = true;
    update();
}

const Scene& SceneView::scene() {
    const Picture* shown = picture();
    if (shown == nullptr) {
        scene_.background = session_.theme().canvas;
    } else if (std::exchange(stale_, false)) {
        RingOptions options{.size = size(),
                            .measure = shown->measure,
                            .focus = session_.view().focus(),
                            .found = shown->found ? &*shown->found : nullptr,
                            .magnifier = session_.view().magnifier};
        adjust(options);
        scene_ = layOutRing(*shown->result, shown->style, session_.theme(), options);
    }
    return scene_;
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter_.paint(painter, scene(), moment(), size());
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
}

bool SceneView::isOnBand(QPointF point) {
    return picture() != nullptr && picture()->result->after().placement->ring() != nullptr &&
           scene().geometry.area().contains(point) &&
           std::abs(scene().geometry.outwardsAt(point)) <= scene().bandHalfWidth + 3;
}

Hash SceneView::positionAt(QPointF point) {
    const HashSpace space = picture()->result->after().keys->hash().space;
    return space.at(scene().geometry.turnsAt(point) + 0.5 / space.size());
}

NodeId SceneView::nodeAt(QPointF point) {
    const NodeId node = scene().nodeAt(point);
    const bool onRange = node == NodeId::None && isOnBand(point) && scene().density != Density::Neutral &&
                         !session_.view().lanes && !session_.view().quiz.conceals;
    return onRange ? picture()->result->after().placement->ring()->ownerAt(positionAt(point)) : node;
}

QString SceneView::toolTipAt(QPointF point) {
    const NodeId node = nodeAt(point);
    if (node == NodeId::None || session_.view().quiz.conceals) {
        return {};
    }
    const State& state = picture()->result->after();
    QString text = TermText::load(state, node);
    if (const Marker* marker = scene().markerAt(point)) {
        text += u'\n' +
                tr("Point %1").arg(LookupText::point(state.cluster, node, marker->vnode, marker->position));
    }
    return text;
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    return QWidget::event(event);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (isOnBand(point) && !scene().cells.empty()) {
        session_.setView(&ViewState::magnifier, scene().geometry.turnsAt(point));
    }
    session_.setView(&ViewState::hovered, session_.view().quiz.conceals ? NodeId::None : nodeAt(point));
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    selectNode(session_, nodeAt(event->position()));
}

void SceneView::leaveEvent(QEvent* /*event*/) {
    session_.setView(&ViewState::hovered, NodeId::None);
}

ResultView::ResultView(Session& session) : SceneView(session) {
    setMinimumSize(200, 220);
    connect(&session, &Session::viewChanged, this, [this] {
        if (picture_) {
            showResult(picture_->result, targetPeak_);
        }
    });
    connect(&session.playback(), &Playback::moved, this, [this] {
        if (!targetPeak_) {
            update();
        }
    });
}

void ResultView::showResult(std::shared_ptr<const StepResult> result, std::optional<double> targetPeak) {
    ViewState view = session().view();
    view.measure = targetPeak ? Measure::HashSpace : Measure::Keys;
    targetPeak_ = targetPeak;
    picture_ = std::make_unique<const Picture>(std::move(result), view);
    invalidate();
}

Moment ResultView::moment() const {
    const Playback& playback = session().playback();
    return picture_ && picture_->result->step > 0 && picture_->result->step == playback.step()
               ? playback.moment()
               : Moment{};
}

void ResultView::adjust(RingOptions& options) const {
    options.targetPeak = targetPeak_;
}

} // namespace ringscope
