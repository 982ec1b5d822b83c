#include "app/desktop/language_menu.h"

#include "app/common/language.h"
#include "app/desktop/commands.h"

#include <QSettings>

namespace ringscope {
namespace {

constexpr auto languageKey = "language";

} // namespace

QString LanguageMenu::remembered() {
    return QSettings().value(languageKey).toString();
}

QMenu* LanguageMenu::create(QWidget* owner, const std::function<void()>& chosen) {
    //: Keep the English word too, for someone who cannot read this language.
    const QString title = tr("L&anguage");
    return makeChoiceMenu(
        owner, "languageMenu", title, QStringList{tr("Like the &system")} + Language::names(),
        [] { return static_cast<int>(Language::codes().indexOf(remembered())) + 1; },
        [chosen](int choice) {
            QSettings().setValue(languageKey, Language::codes().value(choice - 1));
            chosen();
        });
}

} // namespace ringscope
