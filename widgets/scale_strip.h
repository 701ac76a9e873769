#pragma once

#include "widgets/graph_scene.h"
#include "widgets/view.h"

namespace heatprint {

/// One graph at several scales, side by side, each with its own colour bar.
class ScaleStrip : public View {
    Q_OBJECT
public:
    explicit ScaleStrip(const char* name) : View(name) {}
    void show_frames(ScenePtr scene, std::vector<NodeColours> frames);
    [[nodiscard]] const std::vector<NodeColours>& frames() const { return frames_; }

    [[nodiscard]] QSize figure_size() const override { return {960, 300}; }
    void draw_figure(QPaintDevice& device, const QString& title) override;

signals:
    void frame_picked(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paint_frames(QPainter& painter, const QRectF& area, const Theme& theme,
                      std::size_t most_lines) const;

    ScenePtr scene_;
    std::vector<NodeColours> frames_;
};

} // namespace heatprint
