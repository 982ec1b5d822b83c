#include "app/desktop/widgets/described.h"
#include "app/desktop/widgets/flat_style.h"
#include "app/desktop/workspaces.h"
#include "tests/desktop/driven_window.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QTableView>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

QString nameOf(const QWidget* widget) {
    return QString("%1 %2 in %3")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->parentWidget()->metaObject()->className());
}

// In the order in which Tab reaches them.
QList<QWidget*> tabStops(DrivenWindow& app, const std::function<void(QWidget*)>& visit) {
    QList<QWidget*> stops;
    for (int press = 0; press < 300; ++press) {
        QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &app.window,
                        Qt::Key_Tab);
        if (stops.contains(QApplication::focusWidget())) {
            break;
        }
        stops << QApplication::focusWidget();
        visit(stops.back());
    }
    return stops;
}

void checkPicture(DrivenWindow& app, QWidget* widget) {
    QAccessibleInterface* picture = QAccessible::queryAccessibleInterface(widget);
    QCOMPARE(picture->role(), QAccessible::Chart);
    QVERIFY2(picture->text(QAccessible::Description).contains(QRegularExpression("\\d")),
             qPrintable(nameOf(widget)));
    picture->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
    const std::unique_ptr<QDialog> dialog(app.find<QDialog>("numbersDialog"));
    QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(dialog->findChild<QTableView*>())->tableInterface();
    QVERIFY2(table->rowCount() > 0 && !table->cellAt(0, 0)->text(QAccessible::Name).isEmpty(),
             qPrintable(nameOf(widget)));
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void tabReachesEveryControlWhichIsNamedAndShowsItsFocus_data() {
        QTest::addColumn<QString>("workspace");
        for (const QString& title : Workspaces::titles()) {
            QTest::newRow(qPrintable(title)) << title;
        }
    }

    void tabReachesEveryControlWhichIsNamedAndShowsItsFocus() {
        QFETCH(const QString, workspace);
        DrivenWindow app("scale-out");
        app.showStep(1);
        app.showWorkspace(workspace);
        QStringList faults;
        const QList<QWidget*> stops = tabStops(app, [&](QWidget* widget) {
            if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() &&
                widget->accessibleName().isEmpty()) {
                faults << "no name: " + nameOf(widget);
            }
            const QRect area(widget->mapTo(&app.window, QPoint()), widget->size());
            const QImage focused = app.window.grab(area).toImage();
            widget->clearFocus();
            if (app.window.grab(area).toImage() == focused) {
                faults << "no visible focus: " + nameOf(widget);
            }
            widget->setFocus(Qt::TabFocusReason);
        });
        for (QWidget* widget : app.window.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            // The arrows move within a group of buttons, and Ctrl+A and Delete clear a field.
            const bool isButton =
                button != nullptr && !button->autoExclusive() && !widget->inherits("QLineEditIconButton");
            const bool isPicture = dynamic_cast<Described*>(widget) != nullptr;
            if ((isButton || isPicture) && widget->isVisible() && widget->isEnabled() &&
                !stops.contains(widget)) {
                faults << "not reached: " + nameOf(widget);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void everyPictureHasASummaryAndATable() {
        DrivenWindow app("scale-out");
        app.showStep(1);
        int pictures = 0;
        for (const char* workspace : {"Ring", "Compare", "Tune", "Traffic"}) {
            app.showWorkspace(workspace);
            for (QWidget* widget : app.window.findChildren<QWidget*>()) {
                if (dynamic_cast<Described*>(widget) != nullptr && widget->isVisible()) {
                    checkPicture(app, widget);
                    ++pictures;
                }
            }
        }
        QCOMPARE(pictures, 13);
    }

    void nodesAndPointsArePickedAndMovedByKeyboard() {
        DrivenWindow app("first-ring");
        const auto press = [&](Qt::Key key, Qt::KeyboardModifier modifier = Qt::NoModifier) {
            QTest::keyClick(app.ring(), key, modifier);
            app.settle();
        };
        press(Qt::Key_BracketLeft);
        QVERIFY(app.session.view().selected == std::vector{app.id("C")});
        press(Qt::Key_BracketRight);
        QVERIFY(app.session.view().selected == std::vector{app.id("A")});
        press(Qt::Key_Period);
        press(Qt::Key_Period);
        QVERIFY(QAccessible::queryAccessibleInterface(app.ring())
                    ->text(QAccessible::Description)
                    .contains(QRegularExpression("^Point .*300")));
        press(Qt::Key_Right, Qt::ShiftModifier);
        press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(app.session.cluster().find(app.id("B"))->positions == std::vector<Hash>{310});
        QCOMPARE(app.session.playback().step(), 1U);
    }

    void aPointIsMovedByKeyboardWhilePresenting() {
        DrivenWindow app("first-ring");
        app.trigger("presentAction");
        QTest::keyClick(app.find<QWidget>("presenterPanel"), Qt::Key_Period);
        QTest::keyClick(app.find<QWidget>("presenterPanel"), Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(app.session.cluster().find(app.id("A"))->positions == std::vector<Hash>{105});
    }

    void textContrastIsAtLeastFourAndAHalf() {
        QCOMPARE(qRound(100 * contrast(QColor(0x76, 0x76, 0x76), Qt::white)), 454);
        for (const int variant : {0, 1, 2, 3}) {
            const Theme& theme = Theme::of(variant % 2 == 1, variant >= 2);
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.hot, theme.cold}) {
                for (const QColor& ground : {theme.window, theme.canvas}) {
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + ground.name()));
                }
            }
            for (const QColor& ink : {theme.text, theme.muted, theme.accent}) {
                QVERIFY2(contrast(ink, theme.selection) >= 4.5, qPrintable(ink.name()));
            }
            QVERIFY(contrast(theme.onAccent, theme.accent) >= 4.5);
            for (const Rgb color : palette) {
                for (const QColor& ground : {QColor(theme.adapt(color)), theme.pale(theme.adapt(color))}) {
                    QVERIFY2(contrast(inkOn(ground), ground) >= 4.5, qPrintable(ground.name()));
                }
            }
        }
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
