#include "app/desktop/tune/tune_workspace.h"

#include "app/common/text.h"
#include "app/desktop/tune/tune_chart.h"
#include "app/desktop/tune/tune_details.h"
#include "app/desktop/widgets/count_slider.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/scene_view.h"
#include "core/base/limits.h"
#include "core/placement/scheme.h"
#include "core/scenario/hand_placed.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace ringscope {

TuneWorkspace::TuneWorkspace(Session& session, Editor* editor)
    : Workspace(session),
      editor_(editor),
      view_(named(new ResultView(session), "tuneView", tr("Load on each node"))),
      slider_(named(new CountSlider(tr("Virtual nodes per node"), 3, limits::points), "tuneSlider")),
      chart_(named(new TuneChart(tuning_), "tuneChart", tr("Balance against virtual nodes"))),
      details_(named(new TuneDetails(session, tuning_), "tuneDetails")),
      headline_(named(plainLabel({}, uiFont(13, QFont::DemiBold)), "advice")),
      detail_(plainLabel({}, uiFont(12), QPalette::PlaceholderText)),
      adoptAdvised_(named(new QPushButton, "adoptAdvised")),
      adoptTried_(named(new QPushButton, "adoptTried")),
      realNames_(named(new QPushButton(tr("Real names")), "realNames")),
      dark_(session.view().dark) {
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 10, 16, 12);
    column->setSpacing(6);
    column->addLayout(chartHeading());
    QFrame* chartCard = cardAround(chart_);
    noChart_ = placeholder(tr("This cluster has nothing to turn, so there is no curve."));
    chartCard->layout()->addWidget(noChart_);
    noChart_->hide();
    column->addWidget(chartCard, 1);
    column->addWidget(adviceCard());
    column->addWidget(details_);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    side->setMinimumWidth(600);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(stage(), 1);
    layout->addWidget(divider(Qt::Vertical));
    layout->addWidget(side, 1);

    connect(&tuning_, &Tuning::previewChanged, this, &TuneWorkspace::showPreview);
    connect(&tuning_, &Tuning::studyChanged, this, &TuneWorkspace::showStudy);
    connect(&session, &Session::viewChanged, this, [this] {
        if (std::exchange(dark_, this->session().view().dark) != this->session().view().dark) {
            showStudy();
        }
    });
    watch(tuning_.previews(), [this] { tuning_.tryCount(tuning_.count()); });
    watch(tuning_.studies(), [this] { tuning_.resume(); });
    watch(details_->jobs(), [this] { details_->refresh(); });
}

// Its jobs read the tuning to the last.
TuneWorkspace::~TuneWorkspace() {
    delete details_;
}

QWidget* TuneWorkspace::stage() {
    reshuffle_ = named(new QPushButton(tr("Reshuffle the names")), "reshuffle");
    reshuffle_->setToolTip(
        tr("The same nodes under other names, to see how much is luck. The scenario is not changed."));
    connect(reshuffle_, &QPushButton::clicked, this, [this] { tuning_.setShuffle(tuning_.shuffle() + 1); });
    connect(realNames_, &QPushButton::clicked, this, [this] { tuning_.setShuffle(0); });
    connect(adoptTried_, &QPushButton::clicked, this, [this] { adopt(tuning_.count()); });
    connect(slider_, &CountSlider::edited, this, [this](std::size_t count) {
        tuning_.tryCount(count);
        slider_->setValue(tuning_.count());
        details_->refreshSoon();
        showButtons();
    });
    slider_->makeLarge();

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(reshuffle_);
    buttons->addWidget(realNames_);
    QLabel* step = plainLabel({}, uiFont(12), QPalette::PlaceholderText);
    step->setAlignment(Qt::AlignCenter);
    step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto showStep = [this, step] {
        const Playback& playback = session().playback();
        step->setText(playback.stepCount() == 0
                          ? QString()
                          : tr("At step %1 of %2").arg(playback.step()).arg(playback.stepCount()));
    };
    connect(&session(), &Session::clusterChanged, step, showStep);
    showStep();
    buttons->addWidget(step, 1);
    buttons->addWidget(adoptTried_);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(20, 4, 20, 12);
    foot->setSpacing(8);
    foot->addWidget(slider_);
    foot->addLayout(buttons);
    QWidget* stage = canvasColumn();
    stage->setMinimumWidth(400);
    auto* layout = static_cast<QBoxLayout*>(stage->layout());
    layout->addWidget(view_, 1);
    layout->addLayout(foot);
    return stage;
}

QLayout* TuneWorkspace::chartHeading() {
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    QToolButton* byPeak = flatButton(tr("busiest node ÷ fair share"), tr("Chart the busiest node"));
    bySpread_ = named(flatButton(tr("spread"), tr("Chart the spread of load")), "bySpread",
                      tr("Chart the spread of load"));
    for (QToolButton* button : {byPeak, bySpread_}) {
        button->setCheckable(true);
        button->setAutoExclusive(true);
        heading->addWidget(button);
        connect(button, &QToolButton::clicked, this, &TuneWorkspace::showStudy);
    }
    byPeak->setChecked(true);

    auto* target = named(new QDoubleSpinBox, "target", tr("Target for the busiest node"));
    target->setLocale(QLocale::English);
    target->setRange(1.01, 10);
    target->setSingleStep(0.01);
    target->setSuffix(QStringLiteral("×"));
    target->setValue(tuning_.target());
    target->setKeyboardTracking(false);
    connect(target, &QDoubleSpinBox::valueChanged, this, [this](double peak) {
        tuning_.setTarget(peak);
        showPreview();
    });
    heading->addStretch();
    heading->addWidget(plainLabel(tr("Target: no node above"), uiFont(13)));
    heading->addSpacing(8);
    heading->addWidget(target);
    return heading;
}

QWidget* TuneWorkspace::adviceCard() {
    QFrame* frame = card();
    frame->setFixedHeight(72);
    auto* text = new QVBoxLayout;
    text->setSpacing(2);
    text->addStretch();
    for (QLabel* label : {headline_, detail_}) {
        label->setWordWrap(true);
        text->addWidget(label);
    }
    text->addStretch();
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(14, 2, 12, 2);
    layout->addLayout(text, 1);
    layout->addWidget(adoptAdvised_);
    adoptAdvised_->setDefault(true);
    connect(adoptAdvised_, &QPushButton::clicked, this, [this] {
        if (isHandPlaced(session().cluster())) {
            editor_->useVirtualNodes();
        } else if (advised_) {
            adopt(*advised_);
        }
    });
    return frame;
}

void TuneWorkspace::adopt(std::size_t vnodes) {
    if (const Cluster& cluster = session().cluster(); knobOf(cluster) != Knob::VirtualNodes) {
        const Cluster tuned = turnedTo(cluster, vnodes);
        editor_->changeTo(tuned, tr("%1: %2").arg(TuneText::knob(cluster), countText(settingOf(tuned))));
        return;
    }
    const Scheme* ring = &schemeNamed("ring");
    editor_->changePlacement(
        {.scheme = session().cluster().placement.scheme == ring ? std::nullopt : std::optional(ring),
         .vnodes = vnodes});
}

void TuneWorkspace::follow() {
    tuning_.setCluster(session().cluster());
    details_->refresh();
}

// Nothing here moves, so a step is the cluster before it and then the cluster after it.
void TuneWorkspace::showPage(std::size_t page, double progress) {
    Workspace::showPage(page > 0 && progress < 0.5 ? page - 1 : page, 1);
}

void TuneWorkspace::imitate(const Workspace& shown) {
    const auto& other = static_cast<const TuneWorkspace&>(shown);
    follow();
    findChild<QDoubleSpinBox*>("target")->setValue(other.tuning_.target());
    bySpread_->setChecked(other.bySpread_->isChecked());
    tuning_.tryCount(other.tuning_.count());
    tuning_.setShuffle(other.tuning_.shuffle());
    details_->setCurrentIndex(other.details_->currentIndex());
}

void TuneWorkspace::showPreview() {
    if (tuning_.preview()) {
        view_->showResult(tuning_.preview(), tuning_.target());
        chart_->showMarker();
    }
}

void TuneWorkspace::showStudy() {
    chart_->showCurve(bySpread_->isChecked(), session().theme());
    slider_->setDecades(qCeil(std::log10(std::max<std::size_t>(10, tuning_.top()))));
    slider_->setValue(tuning_.count());
    const std::optional<Advice>& advice = tuning_.advice();
    const Explanation text = advice ? TuneText::advice(*advice, tuning_.cluster(), tuning_.target())
                                    : Explanation{.headline = tr("Working out the advice…"), .detail = {}};
    headline_->setText(text.headline);
    detail_->setText(text.detail);
    if (const auto advised = advice.value_or(Advice{}).change();
        std::exchange(advised_, advised) != advised) {
        details_->refresh();
    }
    showButtons();
}

void TuneWorkspace::showButtons() {
    const Cluster& cluster = tuning_.cluster();
    const bool pinned = isHandPlaced(cluster);
    const Knob knob = knobOf(cluster);
    const auto isNew = [&](std::size_t count) {
        if (knob != Knob::VirtualNodes) {
            return count != settingOf(cluster);
        }
        return !pinned &&
               (count != cluster.placement.vnodes || cluster.placement.scheme != &schemeNamed("ring"));
    };
    adoptAdvised_->setText(pinned ? tr("Use virtual nodes") : tr("Add as a step"));
    adoptAdvised_->setVisible(editor_ != nullptr && (pinned || (advised_ && isNew(*advised_))));
    adoptTried_->setText(tr("Add this count as a step"));
    // HAProxy's weights may be too near their limit to be doubled.
    const bool canTurn = knob == Knob::VirtualNodes || mostSetting(cluster) > 1;
    adoptTried_->setVisible(editor_ != nullptr && !pinned && canTurn);
    reshuffle_->setVisible(editor_ != nullptr && knob == Knob::VirtualNodes);
    slider_->setTitle(TuneText::knob(cluster));
    slider_->setVisible(canTurn);
    chart_->setVisible(canTurn);
    noChart_->setVisible(!canTurn);
    adoptTried_->setEnabled(isNew(tuning_.count()));
    realNames_->setVisible(tuning_.shuffle() != 0);
    details_->cornerWidget()->setVisible(tuning_.shuffle() != 0);
    slider_->setEnabled(!pinned);
}

} // namespace ringscope
