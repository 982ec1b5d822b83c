#pragma once

#include "app/desktop/commands.h"

#include <QLabel>

namespace ringscope {

// The player for a projector: the beat in large type, and its stage magnified to fill the rest.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(Session& session, Editor& editor, Commands& commands);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Commands& commands_;
    QWidget* ring_ = nullptr;
    QWidget* side_;
    QLabel* hint_;
};

} // namespace ringscope
