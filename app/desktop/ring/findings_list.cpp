#include "app/desktop/ring/findings_list.h"

#include "app/common/term_text.h"
#include "app/desktop/widgets/parts.h"
#include "core/tune/hash_quality.h"

#include <QBoxLayout>

namespace ringscope {

FindingsList::FindingsList(Session& session) : session_(session) {
    named(this, "findings", tr("Findings"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setBackgroundRole(QPalette::Base);
    // Out of sight only the count matters, and it can wait for a drag to end.
    constexpr int restMilliseconds = 250;
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &FindingsList::refresh);
    connect(&session, &Session::resultChanged, this, [this] {
        // An export must come out the same however long it takes.
        isVisible() || window()->testAttribute(Qt::WA_DontShowOnScreen) ? refresh()
                                                                        : rest_.start(restMilliseconds);
    });
    rest_.start(0);
}

void FindingsList::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    if (rest_.isActive()) {
        refresh();
    }
}

void FindingsList::refresh() {
    rest_.stop();
    const Picture* picture = session_.picture();
    if (picture == nullptr || picture->result->sampledFrom > 0) {
        return;
    }
    jobs_.submit([this, result = picture->result, keys = session_.scenario().keys](const Work& work) {
        Findings none;
        return [this, findings = FindingText::ofStep(result->transition, keys, none, work)] {
            showFindings(findings);
        };
    });
}

void FindingsList::showFindings(const std::vector<WordedFinding>& findings) {
    auto* page = new QWidget;
    page->setBackgroundRole(QPalette::Base);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(2);
    QStringList all;
    const auto add = [&](QLabel* label) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        // So that a long name cannot widen the page.
        label->setMinimumWidth(1);
        column->addWidget(label);
        all << label->text();
    };
    for (const WordedFinding& finding : findings) {
        add(named(plainLabel(finding.text.headline, uiFont(12, QFont::DemiBold)), "finding"));
        add(plainLabel(finding.text.detail, uiFont(12), QPalette::PlaceholderText));
        column->addSpacing(8);
    }
    if (findings.empty()) {
        add(plainLabel(tr("Nothing is wrong at this step."), uiFont(12), QPalette::PlaceholderText));
    }
    if (session_.scenario().keys.isStandIn) {
        if (const State& state = session_.picture()->result->after();
            state.load.hasShares && keySharesBeyondLuck(state)) {
            add(plainLabel(
                tr("The bars are uneven because generated keys clump under this hash. Yours may too.") +
                    u' ' + TermText::busiest(state, Measure::HashSpace),
                uiFont(12), QPalette::PlaceholderText));
        }
        add(plainLabel(
            tr("These keys are generated. Use a file of your own to check for hot keys and clumps."),
            uiFont(12), QPalette::PlaceholderText));
    }
    column->addStretch();
    setWidget(page);
    setAccessibleDescription(all.join(u' '));
    emit counted(findings.size());
}

} // namespace ringscope
