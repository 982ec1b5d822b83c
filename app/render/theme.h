#pragma once

#include <QColor>
#include <QFont>

namespace ringscope {

struct Theme {
    bool dark;
    QColor window; // behind the panels
    QColor canvas; // behind pictures, fields and cards
    QColor border;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor band;    // ranges that nothing singles out
    QColor neutral; // bars and spokes likewise
    QColor hot;
    QColor cold;

    double paleness;

    // With `highContrast`, for a projector in a lit room.
    static const Theme& of(bool dark, bool highContrast = false);

    // A node's colour, lifted a little where it would sink into a dark canvas.
    [[nodiscard]] QRgb adapt(QRgb color) const;
    // How a node's colour looks where it is not the point.
    [[nodiscard]] QColor pale(const QColor& color) const;
};

QColor mix(const QColor& from, const QColor& to, double amount);
QColor withAlpha(QColor color, double alpha);
// The ratio that WCAG defines, from 1 to 21.
double contrast(const QColor& first, const QColor& second);
// Black or white, whichever reads better on `background`.
QColor inkOn(const QColor& background);

QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);

} // namespace ringscope
