#pragma once

#include "app/desktop/session/editor.h"
#include "app/desktop/tune/tuning.h"
#include "app/desktop/workspace.h"

class QLabel;
class QPushButton;
class QToolButton;

namespace ringscope {

class CountSlider;
class ResultView;
class TuneChart;
class TuneDetails;

// Choosing a count of virtual nodes, by eye and by number.
class TuneWorkspace : public Workspace {
    Q_OBJECT

public:
    // Without an editor nothing can be adopted, as for export.
    TuneWorkspace(Session& session, Editor* editor);
    ~TuneWorkspace() override;

    void showPage(std::size_t page, double progress) override;
    void imitate(const Workspace& shown) override;

protected:
    void follow() override;

private:
    QWidget* stage();
    QLayout* chartHeading();
    QWidget* adviceCard();
    void showPreview();
    void showStudy();
    void showButtons();
    void adopt(std::size_t vnodes);

    Editor* editor_;
    Tuning tuning_;
    ResultView* view_;
    CountSlider* slider_;
    TuneChart* chart_;
    TuneDetails* details_;
    QToolButton* bySpread_ = nullptr;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* adoptAdvised_;
    QPushButton* adoptTried_;
    QPushButton* realNames_;
    QPushButton* reshuffle_ = nullptr;
    QLabel* noChart_ = nullptr;
    std::optional<std::size_t> advised_;
    bool dark_;
};

} // namespace ringscope
