#pragma once

#include "app/desktop/session/recovery.h"

#include <QCoreApplication>

namespace ringscope {

class RecoveryOffer {
    Q_DECLARE_TR_FUNCTIONS(RecoveryOffer)

public:
    // Asks about each piece of work that a crash left, until one is restored.
    static void ask(QWidget* window, Recovery& recovery);
};

} // namespace ringscope
