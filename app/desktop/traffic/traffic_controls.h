#pragma once

#include "app/common/traffic_text.h"
#include "app/desktop/commands.h"

#include <QScrollArea>

class QBoxLayout;
class QDoubleSpinBox;

namespace ringscope {

// The bundled problems, the remedies as switches, and the model's settings.
class TrafficControls : public QScrollArea {
    Q_OBJECT

public:
    TrafficControls(Session& session, Editor& editor, Commands& commands);

signals:
    // Just before the edit.
    void switchingRemedy();

private:
    // A number's row: how it reads its value, and how it changes it.
    struct Binding {
        std::function<double()> value;
        std::function<void(double)> edit;
        std::function<bool()> shown;
    };

    void keepShowing(const std::function<void()>& show);
    void addSection(const QString& title);
    void addProblems(Commands& commands);
    void addRemedies();
    void addRemedy(Remedy remedy, const std::function<bool()>& showsAll);
    void addWorkload();
    void addNodeCapacity();
    void addStepTime();
    void addFlag(const char* name, const QString& text, bool Traffic::* flag,
                 const std::function<bool()>& shown);
    void addNumbers(std::initializer_list<double Traffic::*> members);
    void addNumber(const TrafficNumber& number, const std::function<bool()>& shown);
    QDoubleSpinBox* addRow(const TrafficNumber& number, const TrafficText::Setting& text, Binding binding);
    [[nodiscard]] const Traffic& traffic() const { return session_.scenario().traffic; }

    Session& session_;
    Editor& editor_;
    QBoxLayout* column_;
};

} // namespace ringscope
