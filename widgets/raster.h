#pragma once

#include "engine/support/grid.h"
#include "widgets/colour_map.h"

#include <QPainter>

namespace heatprint {

/// Marks by the hundred thousand, which QPainter would take seconds over and a vector file could
/// not bear. It has the resolution of the painter's device, or on a page about 600 dpi.
class Raster {
public:
    Raster(const QPainter& painter, const QRectF& area);

    /// The colour's alpha is its height: the highest dot shows.
    void add_dots(std::span<const QPointF> places, std::span<const QRgb> colours, double radius);
    /// Beneath all dots. Both ends must lie in the area.
    void add_line(QPointF from, QPointF to, QRgb colour);
    void draw(QPainter& painter);

private:
    QRectF area_;
    double scale_;
    QImage image_;
};

/// A matrix as coloured cells, with row 0 at the bottom unless `top_down`. On a page they are vectors.
void paint_cells(QPainter& painter, const QRectF& area, const Grid<float>& cells, const ColourScale& scale,
                 bool top_down = false);

} // namespace heatprint
