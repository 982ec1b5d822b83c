#pragma once

#include "app/desktop/widgets/scene_view.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QToolButton;

namespace ringscope {

// One scheme's picture, with its figures and a box to choose another.
class SchemePanel : public QFrame {
    Q_OBJECT

public:
    SchemePanel(Session& session, const Scheme& scheme);

    [[nodiscard]] const Scheme& scheme() const;
    void showResult(const std::shared_ptr<const StepResult>& result);
    // If `chosen` is not among them, the first is.
    void offer(const std::vector<const Scheme*>& offered, const Scheme& chosen);
    void setClosable(bool closable);

signals:
    void schemeChosen();
    void closeWanted();

private:
    void showFigures();

    std::vector<const Scheme*> offered_;
    QComboBox* choice_;
    QToolButton* close_;
    ResultView* view_;
    QLabel* figure_;
    QLabel* note_;
};

} // namespace ringscope
