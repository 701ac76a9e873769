#pragma once

#include "widgets/graph_scene.h"
#include "widgets/view.h"

namespace heatprint {

/// Graphs side by side, each with its colour bar or its nodes' labels: one at several scales, or two to
/// compare.
class GraphStrip : public View {
    Q_OBJECT

public:
    struct Frame {
        ScenePtr scene;
        NodeColours colours;
        QString title;
    };

    explicit GraphStrip(const char* name) : View(name) {}

    void show_frames(std::vector<Frame> frames);
    [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }
    [[nodiscard]] Picture picture() const override;

signals:
    void frame_picked(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<Frame> frames_;
};

} // namespace heatprint
