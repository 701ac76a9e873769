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

struct Picture;

/// A view as it is now, along its scale.
struct Sweep {
    std::function<Picture(double fraction)> at;
    int most_frames = 0; ///< That fit in memory together; 0 if the view has no scale.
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
    Sweep sweep;
    std::vector<Picture> parts; ///< The same as separate panels, if it has several.
};

} // namespace heatprint
