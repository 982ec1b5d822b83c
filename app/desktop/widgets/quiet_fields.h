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
    // An entered number is an edit of the document, so undo and redo are the window's.
    bool event(QEvent* event) override {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool isHistory =
            key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        return !isHistory && QDoubleSpinBox::event(event);
    }

    [[nodiscard]] QString textFromValue(double value) const override {
        return QString::number(value, 'f', QLocale::FloatingPointShortest);
    }
};

} // namespace ringscope
