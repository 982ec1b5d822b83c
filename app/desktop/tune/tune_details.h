#pragma once

#include "app/common/tune_text.h"
#include "app/desktop/session/session.h"
#include "app/desktop/tune/tuning.h"

#include <QTabWidget>

class QLabel;
class QPlainTextEdit;
class QTableView;

namespace ringscope {

class TableModel;

// The costs, the causes of imbalance, the hashes' quality and a real system's lines. Only the page in view is
// computed.
class TuneDetails : public QTabWidget {
    Q_OBJECT

public:
    TuneDetails(Session& session, const Tuning& tuning);

    void refresh();
    // During a drag the page is dimmed, and computed only when the slider rests.
    void refreshSoon();
    JobRunner& jobs() { return jobs_; }

private:
    enum Page : std::uint8_t { Costs, Causes, Hashes, Lines };

    QWidget* costsPage();
    QWidget* causesPage();
    QWidget* hashesPage();
    [[nodiscard]] JobRunner::Job costsJob();
    [[nodiscard]] JobRunner::Job causesJob();
    [[nodiscard]] JobRunner::Job hashesJob();
    [[nodiscard]] QIcon densityIcon(const HashQuality& quality) const;

    Session& session_;
    const Tuning& tuning_;
    QTimer rest_;
    TableModel* costsModel_ = nullptr;
    QTableView* costsTable_ = nullptr;
    TableModel* hashesModel_ = nullptr;
    QPlainTextEdit* lines_;
    std::vector<std::pair<QLabel*, QLabel*>> causeLabels_;
    std::array<std::optional<TuneCosts>, 3> costs_; // now, tried, advised
    std::vector<HashQuality> hashes_;
    Evaluator evaluator_;
    JobRunner jobs_;
};

} // namespace ringscope
