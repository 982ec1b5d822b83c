#pragma once

#include "app/desktop/main_window.h"

#include <memory>

namespace ringscope {

// Owns a session's window, and builds it anew when the language changes, so no widget has to retranslate.
class WindowKeeper : public QObject {
public:
    explicit WindowKeeper(Session& session);

    MainWindow& window() { return *window_; }

private:
    void build();
    void followLanguage();

    Session& session_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace ringscope
