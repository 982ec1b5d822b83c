#pragma once

#include "app/render/theme.h"

#include <QAbstractButton>

namespace ringscope {

// One answer that can be picked: its key on the keyboard, and a text that wraps.
class OptionButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Open, Picked, Right, Wrong, Passed };

    OptionButton(const QString& words, std::size_t index, const QColor& color, const Theme& theme);

    // `note` is shown at its right end.
    void setLook(Look look, const QString& note = {});
    [[nodiscard]] Look look() const { return look_; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRect textArea(const QRect& all) const;

    QString words_;
    QString key_;
    QColor color_; // of its node, if it is one
    const Theme& theme_;
    Look look_ = Look::Open;
    QString note_;
};

} // namespace ringscope
