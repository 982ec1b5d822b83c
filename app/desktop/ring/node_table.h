#pragma once

#include "app/desktop/ring/node_model.h"

#include <QTableView>

namespace ringscope {

// A row for each node, with a weight slider painted in it, so that a thousand rows cost as little as ten.
class NodeTable : public QTableView {
    Q_OBJECT

public:
    NodeTable(Session& session, Editor& editor);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    // Qt's own asks the display where the pointer is and waits for the answer, for signals that no one uses.
    void verticalScrollbarValueChanged(int /*value*/) override {}
    void leaveEvent(QEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class Delegate;

    void fitSliderScale();
    void showSelection();
    bool startDrag(const QMouseEvent* event);
    void dragTo(double x);
    void nudge(int row, int direction);
    void setWeightInNotches(NodeId node, double notches);

    Session& session_;
    Editor& editor_;
    NodeModel* model_;
    double sliderScale_ = 1; // the weight at a slider's right end
    NodeId dragged_ = NodeId::None;
    NodeId hovered_ = NodeId::None;
    std::vector<NodeId> selected_;
    bool showingSelection_ = false;
};

} // namespace ringscope
