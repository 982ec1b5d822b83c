#include "app/desktop/widgets/described.h"

#include <QAccessibleWidget>
#include <QCoreApplication>
#include <QWidget>

namespace ringscope {
namespace {

class AccessiblePicture : public QAccessibleWidget {
public:
    AccessiblePicture(QWidget* widget, Described& picture)
        : QAccessibleWidget(widget, QAccessible::Chart), picture_(picture) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Description ? picture_.summary() : QAccessibleWidget::text(kind);
    }

    [[nodiscard]] QStringList actionNames() const override {
        return QStringList{pressAction()} + QAccessibleWidget::actionNames();
    }

    [[nodiscard]] QString localizedActionDescription(const QString& name) const override {
        return name == pressAction() ? QCoreApplication::translate("Described", "Show the numbers as a table")
                                     : QAccessibleWidget::localizedActionDescription(name);
    }

    void doAction(const QString& name) override {
        name == pressAction() ? picture_.showTable() : QAccessibleWidget::doAction(name);
    }

private:
    Described& picture_;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    auto* picture = dynamic_cast<Described*>(object);
    return picture != nullptr ? new AccessiblePicture(static_cast<QWidget*>(object), *picture) : nullptr;
}

} // namespace

// Qt installs a factory only once, and forgets it with the application.
Described::Described() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace ringscope
