#include "app/desktop/compare/scheme_panel.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"
#include "core/analysis/comparison.h"

#include <QBoxLayout>
#include <QComboBox>

namespace ringscope {

SchemePanel::SchemePanel(Session& session, const Scheme& scheme)
    : choice_(named(new QComboBox, "panelScheme", tr("Scheme"))),
      close_(named(flatButton(QStringLiteral("×"), tr("Close this picture")), "closePanel",
                   tr("Close this picture"))),
      view_(named(new ResultView(session), "panelView", tr("The scheme's picture"))),
      figure_(named(plainLabel({}, uiFont(16, QFont::DemiBold)), "panelFigure")),
      note_(named(plainLabel({}, uiFont(11), QPalette::PlaceholderText), "panelNote")) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    offer(comparedSchemes(session.scenario()), scheme);
    figure_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    figure_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    note_->setWordWrap(true);
    note_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    note_->setFixedHeight(28);

    auto* heading = new QHBoxLayout;
    heading->addWidget(choice_);
    heading->addWidget(figure_, 1);
    heading->addWidget(close_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 5);
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(view_, 1);
    layout->addWidget(note_);

    connect(choice_, &QComboBox::activated, this, &SchemePanel::schemeChosen);
    connect(close_, &QToolButton::clicked, this, &SchemePanel::closeWanted);
    connect(&session, &Session::viewChanged, this, &SchemePanel::showFigures);
}

const Scheme& SchemePanel::scheme() const {
    return *offered_[choice_->currentIndex()];
}

void SchemePanel::offer(const std::vector<const Scheme*>& offered, const Scheme& chosen) {
    offered_ = offered;
    choice_->clear();
    for (const Scheme* each : offered) {
        choice_->addItem(SchemeText::title(*each));
    }
    choice_->setCurrentIndex(
        static_cast<int>((std::ranges::find(offered, &chosen) - offered.begin()) % std::ssize(offered)));
}

void SchemePanel::setClosable(bool closable) {
    close_->setVisible(closable);
}

void SchemePanel::showResult(const std::shared_ptr<const StepResult>& result) {
    view_->showResult(result);
    showFigures();
}

void SchemePanel::showFigures() {
    const Picture* picture = view_->picture();
    if (picture == nullptr) {
        return;
    }
    const StepResult& result = *picture->result;
    const State& state = result.after();
    const QString moved = percentText(result.transition.movedFraction());
    figure_->setText(result.step == 0
                         ? QString()
                         : (result.sampledFrom > 0 ? tr("≈ %1 moved") : tr("%1 moved")).arg(moved) + u' ');
    QString note = result.step == 0 ? SchemeText::rule(state) : SchemeText::consequence(result.transition);
    if (picture->found) {
        note = tr("%1 → %2").arg(brief(picture->found->text, 24),
                                 TermText::node(state.cluster, state.ownerOf(picture->found->text)));
    } else if (result.sampledFrom > 0) {
        note = tr("From a sample of %1 so far.").arg(TermText::keys(state.load.keys));
    } else if (note.isEmpty()) {
        note = tr("The busiest node has %1 its fair share.")
                   .arg(ratioText(state.load.peak(Measure::Keys).ratio));
    }
    note_->setText(note);
    note_->setToolTip(plainToolTip(note));
    view_->setAccessibleName(SchemeText::title(scheme()));
}

} // namespace ringscope
