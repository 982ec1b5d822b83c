#pragma once

#include "app/desktop/session/player.h"

#include <QScrollArea>

namespace ringscope {

// Shows the present beat in the largest type at which it fits, and takes the keys that answer it.
class BeatPanel : public QScrollArea {
    Q_OBJECT

public:
    // `large` is for a projector: the type follows the height, and the step's explanation is included.
    BeatPanel(Session& session, Player& player, Editor* editor, bool large);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void rebuild();

    Session& session_;
    Player& player_;
    Editor* editor_;
    bool large_;
    bool dark_;
};

} // namespace ringscope
