#pragma once

#include "app/desktop/commands.h"
#include "app/desktop/session/player.h"

#include <QStackedWidget>

namespace ringscope {

class Spotlight;
class CompareWorkspace;
class TrafficWorkspace;

// The real view that the present beat is about, without its controls, and with the part that it means
// outlined.
class Stage : public QStackedWidget {
    Q_OBJECT

public:
    // `bare` leaves only the ring of the Ring view, unless the beat points beside it.
    Stage(Session& session, Player& player, Editor* editor, bool bare);

    // Below this its labels would collide.
    [[nodiscard]] QSize leastSize() const;
    [[nodiscard]] QWidget* ring() const { return ring_; }

signals:
    void arranged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* ringPage(Editor* editor);
    void follow();
    void followRing(Beat::Part part);
    void followTraffic(const Beat& beat);

    Session& session_;
    Player& player_;
    bool bare_;
    QWidget* ring_ = nullptr;
    QWidget* caption_ = nullptr;
    QStackedWidget* results_ = nullptr;
    CompareWorkspace* compare_ = nullptr;
    TrafficWorkspace* traffic_ = nullptr;
    Spotlight* spotlight_;
};

} // namespace ringscope
