#pragma once

#include "app/desktop/ring/findings_list.h"

#include <QWidget>

class QBoxLayout;

namespace ringscope {

// The headline figures, the load chart, and what moved, the findings, or the walk of the key being sought.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    // Takes the findings, if there are any: a lesson has none.
    explicit ResultsPanel(Session& session, FindingsList* findings = nullptr);

private:
    struct Figure {
        QString title;
        QString value;
        QString note;
    };

    QWidget* figureCard(const char* name, Figure (ResultsPanel::*figure)(const StepResult&) const);
    [[nodiscard]] Figure movedFigure(const StepResult& result) const;
    [[nodiscard]] Figure peakFigure(const StepResult& result) const;
    void addChart();
    QWidget* flowsPage();
    QWidget* lookupPage();
    // Runs `show` whenever the picture changes, and now if there is one.
    void keepShowing(const std::function<void(const Picture&)>& show);

    Session& session_;
    QBoxLayout* column_;
    FindingsList* findings_;
};

} // namespace ringscope
