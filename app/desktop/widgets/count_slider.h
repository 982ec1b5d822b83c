#pragma once

#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace ringscope {

class Editor;

// A title, a number that can be typed, and a logarithmic slider from 1 to a power of ten.
class CountSlider : public QWidget {
    Q_OBJECT

public:
    CountSlider(const QString& title, int decades, int mostTyped);

    // Does not emit edited().
    void setValue(std::size_t value);
    void setTitle(const QString& title);
    void setDecades(int decades);
    // Makes each drag one edit.
    void reportDragsTo(Editor& editor);
    // For where it is the main control.
    void makeLarge();

signals:
    void edited(std::size_t value);
    void dragStarted();
    void dragEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void onSliderMoved(int position);

    QLabel* title_;
    QSlider* slider_;
    QSpinBox* number_;
    int decades_;
    int position_ = 0;
    bool dragging_ = false;
};

} // namespace ringscope
