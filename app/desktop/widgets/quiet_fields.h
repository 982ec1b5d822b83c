#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QWheelEvent>

// Fields for a panel that scrolls. The wheel moves the panel, and never changes what passes under it.
namespace ringscope {

template <typename Field>
class WheelProof : public Field {
public:
    WheelProof() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class QuietComboBox : public WheelProof<QComboBox> {
public:
    QuietComboBox() { setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon); }
};

// Shows no more digits than the number has, and steps in proportion to it.
class QuietSpinBox : public WheelProof<QDoubleSpinBox> {
public:
    QuietSpinBox() {
        setLocale(QLocale::English);
        setKeyboardTracking(false);
        setStepType(AdaptiveDecimalStepType);
    }

protected:
    [[nodiscard]] QString textFromValue(double value) const override {
        return QString::number(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace ringscope
