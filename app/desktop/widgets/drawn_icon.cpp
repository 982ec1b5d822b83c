#include "app/desktop/widgets/drawn_icon.h"

#include <QIconEngine>
#include <QPainter>

namespace ringscope {
namespace {

class Engine : public QIconEngine {
public:
    explicit Engine(IconDrawing drawing) : drawing_(std::move(drawing)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new Engine(drawing_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        painter->save();
        drawing_(*painter, rect);
        painter->restore();
    }

    // Qt's own does not clear the pixmap first.
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    IconDrawing drawing_;
};

} // namespace

QIcon drawnIcon(IconDrawing drawing) {
    return QIcon(new Engine(std::move(drawing)));
}

} // namespace ringscope
