#pragma once

#include <QColor>
#include <QFrame>
#include <QIcon>
#include <QLabel>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

// The small pieces that panels are made of.
namespace ringscope {

// Never reads its text as markup.
QLabel* plainLabel(const QString& text, const QFont& font, QPalette::ColorRole color = QPalette::Text);
QLabel* sectionTitle(const QString& text);
// Stands in for something that is hidden.
QLabel* placeholder(const QString& text);
QFrame* card(QPalette::ColorRole background = QPalette::Base);
QFrame* cardAround(QWidget* content);
// On the canvas colour, with an empty QVBoxLayout, and as wide as its stretch makes it.
QWidget* canvasColumn();
QWidget* divider(Qt::Orientation orientation);
QToolButton* flatButton(const QString& text, const QString& toolTip);
QPushButton* buttonFor(QAction* action, const char* name);
QIcon colorDot(const QColor& color);

// A table without headers, grid or frame.
void makeBare(QTableView& table, int rowHeight);

// The same, with quiet column headings, for reading and not for selecting.
void makeReport(QTableView& table, int rowHeight);

// A tooltip that shows users' text as it is.
QString plainToolTip(const QString& text);

template <typename Widget>
Widget* named(Widget* widget, const char* objectName, const QString& accessibleName = {}) {
    widget->setObjectName(objectName);
    widget->setAccessibleName(accessibleName);
    return widget;
}

} // namespace ringscope
