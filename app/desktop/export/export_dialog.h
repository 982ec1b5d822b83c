#pragma once

#include "app/desktop/export/formats.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace ringscope {

// Asks for an export's format and size, and how much of the scenario it covers.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(QWidget* parent);

    // False if the user would rather not. The choices stay for the next time.
    bool ask(std::size_t shownStep);

    [[nodiscard]] ExportFormat format() const;
    [[nodiscard]] QSize pixels() const;
    // Nothing for the whole scenario.
    [[nodiscard]] std::optional<std::size_t> step() const;

private:
    void offerRanges();

    QComboBox* format_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* range_;
    std::size_t shownStep_ = 0;
};

} // namespace ringscope
