#pragma once

#include "app/desktop/main_window.h"
#include "app/desktop/ring/ring_view.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

namespace ringscope::testing {

// The real window on a scenario, driven as a user would. Any Qt warning fails the test.
class DrivenWindow {
public:
    explicit DrivenWindow(const Scenario& scenario);
    // The bundled example of that name.
    explicit DrivenWindow(const char* example);

    template <typename Widget>
    Widget* find(const char* name) {
        auto* found = window.findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("The window has nothing called %s.", name);
        }
        return found;
    }

    // Each of these waits for the picture afterwards.
    void settle();
    void click(const char* button);
    void trigger(const char* action);
    void undo();
    void showWorkspace(const QString& title);
    void showStep(std::size_t step);
    void drag(QWidget* widget, const QList<QPoint>& path);
    // Replaces the text of a line edit, and presses Enter.
    void type(QWidget* field, const QString& text);
    void clickNode(const char* name);

    // Presses that button of the next message box that blocks.
    void answerWith(const QString& button);

    [[nodiscard]] NodeId id(const char* name) const;
    [[nodiscard]] const StepResult& result() const { return *session.picture()->result; }
    const Scene& scene() { return ring()->scene(); }
    RingView* ring() { return find<RingView>("ringView"); }
    // The colour painted in the middle of the band.
    QColor bandColor(double turns);
    // Whether the screen shows what painting the whole widget afresh would.
    bool isFreshOnScreen(QWidget* widget);
    [[nodiscard]] QColor colorOf(const char* name) const;
    [[nodiscard]] bool hasLabel(const QString& text);
    // What the window says for the refusal that it last showed, if that is still up.
    QString refusal();
    // Empty if the picture and the chart agree with a fresh computation of the document.
    QString disagreement();

    QTemporaryDir folder;
    Session session;
    MainWindow window;
};

} // namespace ringscope::testing
