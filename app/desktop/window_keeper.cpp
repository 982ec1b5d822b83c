#include "app/desktop/window_keeper.h"

#include "app/common/language.h"
#include "app/desktop/language_menu.h"

namespace ringscope {

WindowKeeper::WindowKeeper(Session& session) : session_(session) {
    build();
}

void WindowKeeper::build() {
    window_ = std::make_unique<MainWindow>(session_);
    window_->restoreSettings();
    // Queued, since the menu that asks is about to be deleted.
    connect(window_.get(), &MainWindow::languageChosen, this, &WindowKeeper::followLanguage,
            Qt::QueuedConnection);
}

void WindowKeeper::followLanguage() {
    const QString before = Language::code();
    Language::use(LanguageMenu::remembered());
    if (Language::code() == before) {
        return;
    }
    const QByteArray geometry = window_->saveGeometry();
    const int workspace = window_->shownWorkspace();
    const bool dark = session_.view().dark;
    // Deleting the last window while it is visible would end the program.
    window_->hide();
    window_.reset();

    build();
    window_->restoreGeometry(geometry);
    // It may have come from --theme, and not from the settings.
    session_.setView(&ViewState::dark, dark);
    // The result holds sentences.
    session_.recompute();
    window_->showWorkspace(workspace);
    window_->show();
}

} // namespace ringscope
