#include "app/desktop/ring/caption.h"

#include "app/desktop/widgets/parts.h"
#include "core/scenario/hand_placed.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ringscope {

Caption::Caption(Session& session, Editor* editor)
    : session_(session),
      editor_(editor),
      headline_(named(plainLabel({}, uiFont(15, QFont::DemiBold)), "headline")),
      detail_(named(plainLabel({}, uiFont(12), QPalette::PlaceholderText), "detail")),
      next_(named(new QPushButton, "next")) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Window);
    // Fixed, so that a longer sentence never resizes the ring.
    setFixedHeight(84);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* text = new QVBoxLayout;
    text->setSpacing(3);
    text->addStretch();
    for (QLabel* label : {headline_, detail_}) {
        label->setWordWrap(true);
        text->addWidget(label);
    }
    text->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 2, 14, 2);
    layout->setSpacing(12);
    layout->addLayout(text, 1);
    layout->addWidget(next_);
    next_->setDefault(true);
    next_->hide();

    connect(&session, &Session::resultChanged, this, &Caption::showExplanation);
    showExplanation();
    if (editor != nullptr) {
        connect(&session, &Session::resultChanged, this, &Caption::showSuggestion);
        connect(editor, &Editor::editsStartChanged, this, &Caption::showSuggestion);
        connect(next_, &QPushButton::clicked, this, [this] {
            if (const std::optional<Suggestion> next = suggestion()) {
                next->act();
            }
        });
    }
}

void Caption::showExplanation() {
    if (const Picture* picture = session_.picture()) {
        headline_->setText(picture->result->explanation.headline);
        detail_->setText(picture->result->explanation.detail);
    }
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

void Caption::showSuggestion() {
    const std::optional<Suggestion> next = suggestion();
    if (next) {
        next_->setText(QString(next->text).replace(u'&', QStringLiteral("&&")));
    }
    next_->setVisible(next.has_value());
}

} // namespace ringscope
