#include "app/desktop/ring/caption.h"

#include "app/desktop/widgets/parts.h"
#include "core/scenario/hand_placed.h"

#include <QPainter>
#include <QPushButton>

namespace ringscope {
namespace {

constexpr int sideMargin = 16;
constexpr int lineGap = 3;
// Text stays within these, so that a new one need not have the frame painted again.
constexpr QMargins frameMargins(8, 4, 8, 4);

} // namespace

Caption::Caption(Session& session, Editor* editor)
    : session_(session), editor_(editor), next_(named(new QPushButton(this), "next")) {
    setObjectName("caption");
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Window);
    // Fixed, so that a longer sentence never resizes the ring.
    setFixedHeight(80);
    headline_.setTextFormat(Qt::PlainText);
    detail_.setTextFormat(Qt::PlainText);
    next_->setDefault(true);
    next_->hide();

    connect(&session, &Session::resultChanged, this, &Caption::refresh);
    if (editor != nullptr) {
        connect(editor, &Editor::editsStartChanged, this, &Caption::refresh);
    }
    refresh();
    connect(next_, &QPushButton::clicked, this, [this] {
        if (const std::optional<Suggestion> next = suggestion()) {
            next->act();
        }
    });
}

void Caption::refresh() {
    const Picture* picture = session_.picture();
    if (picture == nullptr) {
        return;
    }
    const std::optional<Suggestion> next = editor_ != nullptr ? suggestion() : std::nullopt;
    int right = width() - sideMargin;
    if (next) {
        next_->setText(QString(next->text).replace(u'&', QStringLiteral("&&")));
        const QSize size = next_->sizeHint();
        next_->setGeometry(QRect(QPoint(right - size.width(), (height() - size.height()) / 2), size));
        right = next_->x() - sideMargin / 2;
    }
    next_->setVisible(next.has_value());
    const Explanation& explanation = picture->result->explanation;
    setAccessibleName(explanation.headline);
    setAccessibleDescription(explanation.detail);
    fitText(explanation, right - sideMargin);
    update(rect() - frameMargins);
}

// In smaller type, if that is what it takes to show all of it.
void Caption::fitText(const Explanation& explanation, int room) {
    headline_.setText(explanation.headline);
    // The formula stays on one line.
    detail_.setText(
        QString(explanation.detail).replace(QStringLiteral(" % "), QStringLiteral("\u00A0%\u00A0")));
    headline_.setTextWidth(room);
    detail_.setTextWidth(room);
    // Prepared for another scale, it would be shaped again when painted.
    const QTransform toPixels = QTransform::fromScale(devicePixelRatio(), devicePixelRatio());
    for (const auto& [headlineSize, detailSize] :
         {std::pair(15, 12), std::pair(13, 12), std::pair(13, 11), std::pair(11, 10)}) {
        headlineFont_ = uiFont(headlineSize, QFont::DemiBold);
        detailFont_ = uiFont(detailSize);
        headline_.prepare(toPixels, headlineFont_);
        detail_.prepare(toPixels, detailFont_);
        if (headline_.size().height() + detail_.size().height() + lineGap <= height() - 12) {
            break;
        }
    }
}

void Caption::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    painter.setClipRect(rect() - frameMargins);
    const double top =
        std::max(4.0, (height() - headline_.size().height() - detail_.size().height() - lineGap) / 2);
    painter.setFont(headlineFont_);
    painter.setPen(session_.theme().text);
    painter.drawStaticText(QPointF(sideMargin, top), headline_);
    painter.setFont(detailFont_);
    painter.setPen(session_.theme().muted);
    painter.drawStaticText(QPointF(sideMargin, top + headline_.size().height() + lineGap), detail_);
}

void Caption::resizeEvent(QResizeEvent* event) {
    QFrame::resizeEvent(event);
    refresh();
}

// The way from the first ring to a realistic one: play, use virtual nodes, scale up.
std::optional<Caption::Suggestion> Caption::suggestion() const {
    Playback& playback = session_.playback();
    const Scenario& scenario = session_.scenario();
    if (editor_->editsStart()) {
        return Suggestion{.text = tr("Done editing the start"),
                          .act = [this] { editor_->setEditsStart(false); }};
    }
    if (playback.step() == 0 && playback.stepCount() > 0) {
        const QString label = fontMetrics().elidedText(StepText::label(scenario, 1), Qt::ElideRight, 130);
        return Suggestion{.text = tr("Play: %1").arg(label), .act = [&playback] { playback.playNextStep(); }};
    }
    if (playback.step() < playback.stepCount()) {
        return std::nullopt;
    }
    if (isHandPlaced(session_.cluster())) {
        return Suggestion{.text = tr("Use virtual nodes"), .act = [this] { editor_->useVirtualNodes(); }};
    }
    if (!scenario.steps.empty() && kindOf(scenario.steps.back()) == StepKind::UseVirtualNodes &&
        session_.cluster().placement.vnodes < PlacementSettings{}.vnodes) {
        return Suggestion{.text = tr("Scale it up"), .act = [this] { editor_->scaleUp(); }};
    }
    return std::nullopt;
}

} // namespace ringscope
