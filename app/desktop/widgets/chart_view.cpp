#include "app/desktop/widgets/chart_view.h"

#include "app/render/theme.h"

#include <QGraphicsLayout>
#include <QLocale>

namespace ringscope {

ChartView::ChartView(const QMargins& margins) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    // `drawBackground` covers every pixel.
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    chart()->legend()->hide();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins(margins);
    chart()->setBackgroundVisible(false);
    chart()->setLocalizeNumbers(true);
    chart()->setLocale(QLocale::English);
}

void ChartView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, backgroundBrush() != Qt::NoBrush ? backgroundBrush() : palette().base());
}

void ChartView::dress(QAbstractAxis& axis, const QColor& labels, const QColor& grid) {
    axis.setLineVisible(false);
    axis.setLabelsFont(uiFont(10));
    axis.setTruncateLabels(false);
    axis.setLabelsColor(labels);
    axis.setGridLineColor(grid);
}

} // namespace ringscope
