#pragma once

#include "app/common/comparison_result.h"
#include "app/desktop/commands.h"
#include "app/desktop/workspace.h"

class QBoxLayout;
class QGridLayout;
class QLabel;
class QTableView;

namespace ringscope {

class GrowthChart;
class SchemePanel;
class TableModel;

// The current step under every scheme: two to four as pictures, and all in a table.
class CompareWorkspace : public Workspace {
    Q_OBJECT

public:
    // Without commands it has no timeline, as for export.
    CompareWorkspace(Session& session, Commands* commands);

    // Without the table and the chart, the pictures can be larger.
    void setShowsNumbers(bool shows);
    [[nodiscard]] bool showsNumbers() const { return showsNumbers_; }

    void imitate(const Workspace& shown) override;

protected:
    void follow() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* toolRow(Commands* commands);
    QWidget* table();
    void addPanel(const Scheme& scheme);
    [[nodiscard]] JobRunner::Job job(const std::vector<const Scheme*>& exact,
                                     const std::vector<SchemeResult>& known);
    void fitFoot();
    void offerSchemes();
    void showResults();
    [[nodiscard]] std::vector<const Scheme*> shownSchemes() const;

    QBoxLayout* panelRow_;
    std::vector<SchemePanel*> panels_;
    QWidget* addButton_ = nullptr;
    QLabel* tableTitle_;
    TableModel* model_ = nullptr;
    GrowthChart* growth_;
    QGridLayout* foot_;
    bool showsNumbers_ = true;
    QTableView* table_ = nullptr;
    std::vector<const Scheme*> offered_;
    std::vector<SchemeResult> results_;
    Evaluator evaluator_;
    JobRunner jobs_;
};

} // namespace ringscope
