#pragma once

#include "widgets/graph_scene.h"
#include "widgets/plot_view.h"

namespace heatprint {

struct MapChart {
    std::shared_ptr<const Grid<float>> places; ///< x and y for each graph.
    NodeColours colours;
    QString x_label;
    QString y_label;
    std::shared_ptr<const std::vector<std::string>> names; ///< May be empty.
};

/// A point for each graph. Click picks one, dragging draws a lasso, and Ctrl adds to the selection.
/// Dragging with Shift or another button pans, and the wheel zooms. Keys: arrows, + and −, F to fit,
/// N and P for graphs.
class MapView : public PlotView {
    Q_OBJECT
    Q_PROPERTY(QString setting READ viewpoint WRITE set_viewpoint)

public:
    explicit MapView(const char* name);

    void show_chart(MapChart chart);
    /// The others fade if several are selected. `marked` get rings, the first a bold one.
    void set_selected(std::vector<int> selected, std::vector<int> marked);
    /// What to show beside the pointer while it is over that graph.
    void set_tip(int graph, const QString& text, const QImage& thumbnail);
    void fit();
    /// The part on show, as numbers to keep; empty for the whole map.
    [[nodiscard]] QString viewpoint() const { return viewpoint_; }
    /// If there is no map yet, it holds for the next.
    void set_viewpoint(const QString& text);

    [[nodiscard]] const MapChart& chart() const { return chart_; }
    [[nodiscard]] QPointF position_of(int graph);
    [[nodiscard]] const QImage& tip_thumbnail() const { return tip_thumbnail_; }
    [[nodiscard]] Picture picture() const override;

signals:
    /// −1 when the pointer leaves all points.
    void hovered(int graph);
    void graphs_selected(const std::vector<int>& graphs, int current);

protected:
    void build(QCustomPlot& plot, const Theme& theme) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::vector<QPointF> positions(const QRectF& area) const;
    [[nodiscard]] QRectF area();
    [[nodiscard]] int graph_at(const QPointF& position);
    void hover(int graph);
    void move_view(const QPointF& pixels, double zoom = 1, const QPointF& around = {});
    void paint_points(QPainter& painter, const QRectF& area, const NodeColours& colours,
                      const Theme& theme) const;
    void paint_overlay();

    MapChart chart_;
    QRectF shown_; ///< In the map's units.
    QString viewpoint_;
    bool awaits_map_ = false;
    std::vector<int> selected_;
    std::vector<int> marked_;
    QWidget* overlay_;
    QPolygonF lasso_;
    QPointF last_position_;
    bool is_panning_ = false;
    int hovered_ = -1;
    QString tip_;
    QImage tip_thumbnail_;
};

} // namespace heatprint
