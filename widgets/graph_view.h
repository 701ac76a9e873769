#pragma once

#include "widgets/graph_painting.h"
#include "widgets/view.h"

#include <memory>
#include <optional>

namespace heatprint {

class VtkCanvas;

/// One graph with coloured nodes. Click picks a node, Shift-drag a box of them, dragging pans or in
/// 3D turns, and the wheel zooms. Keys: arrows, + and −, F to fit, N and P for nodes, Esc.
class GraphView : public View {
    Q_OBJECT
    Q_PROPERTY(QString setting READ viewpoint WRITE set_viewpoint)
public:
    explicit GraphView(const char* name);
    ~GraphView() override;

    void show_scene(ScenePtr scene);
    void show_colours(NodeColours colours);
    void set_selected(std::vector<int> nodes);
    void set_labels_visible(bool visible);
    /// A line of advice above the graph.
    void set_hint(const QString& hint);
    void fit();

    [[nodiscard]] const GraphScene& scene() const { return *scene_; }
    [[nodiscard]] const NodeColours& colours() const { return colours_; }
    [[nodiscard]] QPointF node_position(int node) const;
    /// Empty unless the pointer is over a node.
    [[nodiscard]] QString hover_text() const;
    [[nodiscard]] bool has_picture() const override { return !is_empty() && !colours_.values.empty(); }
    [[nodiscard]] Picture picture() const override { return picture_with(colours_); }
    [[nodiscard]] Picture picture_with(const NodeColours& colours) const {
        return graph_picture(scene_, camera_, colours, selected_, labels_visible_);
    }

    /// Pan, zoom and turn, as numbers to keep; empty if the graph is shown as it first was.
    [[nodiscard]] QString viewpoint() const;
    /// It also holds for the scenes to come, such as a refined layout, until it is forgotten.
    void set_viewpoint(const QString& text);
    void forget_viewpoint() { viewpoint_.clear(); }

signals:
    void nodes_selected(const std::vector<int>& nodes);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF area() const { return area_; }
    [[nodiscard]] bool uses_vtk() const { return canvas_ && !scene_->is_large(); }
    [[nodiscard]] int node_at(const QPointF& position) const;
    void redraw();
    void note_viewpoint();
    void move_camera(const QPointF& pixels, bool turns);
    void zoom(double factor, const QPointF& around);

    void paint_overlay();

    std::unique_ptr<VtkCanvas> canvas_; ///< Null without OpenGL.
    QWidget* overlay_;
    ScenePtr scene_ = std::make_shared<GraphScene>();
    NodeColours colours_;
    Camera camera_;
    QRectF area_;
    QString viewpoint_;
    QPixmap painted_; ///< The graph, where VTK does not draw it; null when that is stale.
    std::vector<int> selected_;
    bool labels_visible_ = false;
    QString hint_;
    int hovered_ = -1;
    QPointF pressed_at_;
    QPointF last_position_;
    bool is_dragging_ = false;
    std::optional<QRectF> box_;
};

} // namespace heatprint
