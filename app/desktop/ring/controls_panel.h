#pragma once

#include "app/desktop/commands.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace ringscope {

// The nodes, the placement and the keys. A control shows only while it would do something.
class ControlsPanel : public QWidget {
    Q_OBJECT

public:
    ControlsPanel(Session& session, Editor& editor, Commands& commands);

signals:
    void keyFileWanted();

private:
    void addNodeSection();
    void addPlacementSection();
    void addParameterRows();
    template <typename Number>
    void addParameterRow(const char* name, Number PlacementSettings::* setting,
                         std::optional<Number> PlacementChange::* replacement);
    void addExpertRow();
    void addKeySection();
    QWidget* addRow(const QString& title, QWidget* field);
    QWidget* addCountSlider(const char* name, const QString& title, int decades, std::size_t most,
                            std::function<std::size_t()> value, std::function<void(std::size_t)> edit);
    // Runs `show` now, and whenever the document may have changed or refused to.
    void keepShowing(const std::function<void()>& show);
    [[nodiscard]] bool hashesPoints() const;

    Session& session_;
    Editor& editor_;
    Commands& commands_;
    QBoxLayout* column_;
};

} // namespace ringscope
