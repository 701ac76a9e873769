#pragma once

#include "widgets/graph_scene.h"
#include "widgets/theme.h"

#include <memory>

class QWidget;

namespace heatprint {

/// Draws a graph's nodes and edges with VTK. It takes no input, and is the only code that sees VTK.
class VtkCanvas {
public:
    /// Call before the application is made.
    static void prepare_surface_format();
    static bool is_supported();

    explicit VtkCanvas(QWidget* parent);
    ~VtkCanvas();
    VtkCanvas(const VtkCanvas&) = delete;
    VtkCanvas& operator=(const VtkCanvas&) = delete;

    [[nodiscard]] QWidget& widget() const;
    void set_scene(const GraphScene& scene);
    void set_colours(const NodeColours& colours);
    /// Sets the view and draws. `area` is the part of the widget that the camera fills.
    void draw(const GraphScene& scene, const Camera& camera, const QRectF& area, const Theme& theme);

private:
    struct Pipeline;
    std::unique_ptr<Pipeline> vtk_;
};

} // namespace heatprint
