#pragma once

#include "app/desktop/commands.h"

#include <QToolButton>

namespace ringscope {

// The timeline with its buttons: play, speed and delete.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Session& session, Commands& commands);
};

QToolButton* playButton(Session& session, Commands& commands);
QToolButton* speedButton(Session& session, Commands& commands);

} // namespace ringscope
