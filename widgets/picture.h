#pragma once

#include "engine/graph/column.h"
#include "widgets/colour_map.h"
#include "widgets/theme.h"

#include <QFont>

#include <functional>
#include <optional>

class QCPPainter;
class QPainter;

namespace heatprint {

/// What a figure is drawn with.
struct Canvas {
    QPainter& painter;
    QCPPainter& plot_painter; ///< The same, as QCustomPlot knows it.
    QFont font;
    std::optional<ColourMap> map;
    Theme theme = Theme::light();

    /// With the figure's colour map, unless it is a diverging one.
    [[nodiscard]] ColourScale recoloured(ColourScale scale) const {
        scale.map = scale.map == ColourMap::diverging ? scale.map : map.value_or(scale.map);
        return scale;
    }
};

/// What a view showed at one moment, with its own copy of the data. For the window's thread only,
/// except for `numbers`.
struct Picture {
    QString name; ///< For a file.
    QString title;
    double aspect = 0.7;   ///< The height that suits it, over its width.
    QSize least{250, 170}; ///< In any less room, its labels would collide.
    std::function<void(const Canvas&, const QRect&)> draw;
    std::function<std::vector<Column>()> numbers;
    /// The view as it is now at a fraction of its scale, if it has one.
    std::function<Picture(double)> at_scale;
    std::vector<Picture> parts; ///< The same as separate panels, if it has several.
};

} // namespace heatprint
