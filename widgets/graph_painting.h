#pragma once

#include "widgets/graph_scene.h"
#include "widgets/picture.h"

class QPainter;

namespace heatprint {

// Graphs by QPainter: for figures, thumbnails, and a screen without OpenGL.

QColor edge_colour(const GraphScene& scene, const Theme& theme);
double edge_pixels(double node_pixels);

/// With more than `most_lines` lines, an even selection of them is drawn.
void paint_graph(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                 const NodeColours& colours, const Theme& theme, std::size_t most_lines = SIZE_MAX);

/// Rings around the `selected` nodes, and labels if they are wanted.
void paint_node_marks(QPainter& painter, const QRectF& area, const GraphScene& scene, const Camera& camera,
                      const NodeColours& colours, const Theme& theme, std::span<const int> selected,
                      bool with_labels);

/// Where the colour key goes, and the graph above it.
QRectF key_area(const QRectF& whole, const QFont& font, const NodeColours& colours);
QRectF graph_area(const QRectF& whole, const QFont& font, const NodeColours& colours);

Picture graph_picture(const ScenePtr& scene, const Camera& camera, const NodeColours& colours,
                      std::vector<int> selected = {}, bool with_labels = false);
/// On a clear background, in one colour. Blank for a graph too large to lay out at once.
QImage graph_thumbnail(const Collection& collection, int graph, double category, QSize size,
                       qreal pixel_ratio, const Task& task);

/// The scale's colours from the left of `bar` to its right.
QLinearGradient colour_ramp(const ColourScale& scale, const QRectF& bar);
/// Both ends, with at least `digits` and as many more as it takes to tell them apart.
std::pair<QString, QString> range_texts(Range range, int digits);

/// The colour bar or the legend of categories, across `area`.
void paint_colour_key(QPainter& painter, const QRectF& area, const NodeColours& colours, const Theme& theme);

} // namespace heatprint
