#include "app/desktop/widgets/focus_mark.h"

#include "app/desktop/widgets/described.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFocusEvent>
#include <QPainter>
#include <QPointer>
#include <QTabBar>

namespace ringscope {
namespace {

class FocusWatch : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && !mark_.isNull() && mark_->widget() == watched) {
            delete mark_;
        }
        if (event->type() == QEvent::FocusIn && needsMark(watched)) {
            if (const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
                reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) {
                auto* widget = static_cast<QWidget*>(watched);
                delete mark_;
                mark_ = new FocusMark(widget->parentWidget());
                mark_->setObjectName("focusMark");
                mark_->setWidget(widget);
            }
        }
        return false;
    }

private:
    static bool needsMark(QObject* object) {
        return dynamic_cast<Described*>(object) != nullptr ||
               qobject_cast<QAbstractScrollArea*>(object) != nullptr ||
               qobject_cast<QTabBar*>(object) != nullptr;
    }

    QPointer<FocusMark> mark_;
};

} // namespace

void FocusMark::followFocus(QObject* owner) {
    qApp->installEventFilter(new FocusWatch(owner));
}

void FocusMark::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().link(), 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
}

} // namespace ringscope
