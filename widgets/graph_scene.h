#pragma once

#include "engine/graph/layout.h"
#include "widgets/colour_map.h"

#include <QQuaternion>
#include <QStringList>
#include <QVector3D>

#include <array>

namespace heatprint {

/// A graph, laid out and ready to draw.
struct GraphScene {
    std::vector<QVector3D> nodes;
    std::vector<QVector3D> lines;          ///< Two ends each; a double bond is two lines.
    std::vector<std::array<int, 2>> edges; ///< In place of lines, for a large graph.
    QStringList names;
    QStringList symbols;   ///< Each node's label, such as its element; empty without labels.
    bool is_solid = false; ///< In three dimensions.
    float node_radius = 0.3F;
    std::array<Range, 3> bounds;

    [[nodiscard]] bool is_large() const { return std::ssize(nodes) > large_graph_nodes; }
};

using ScenePtr = std::shared_ptr<const GraphScene>;

/// Lays the graph out, so it belongs on a worker thread.
ScenePtr make_scene(const Collection& collection, int graph, LayoutOptions options = {},
                    const Task& task = {});

/// A value for each node: a number on a scale, or the index of a category.
struct NodeColours {
    std::vector<double> values;
    ColourScale scale;
    QString title;
    QStringList categories;
    bool is_estimate = false;

    /// Grey where there is no value.
    [[nodiscard]] QColor colour(std::size_t node) const;
    [[nodiscard]] QString text(std::size_t node) const;
    /// From 0 to 1. Where nodes overlap in a flat drawing, the more prominent lies on top.
    [[nodiscard]] float prominence(std::size_t node) const;
    /// The colours of `count` nodes, each with a height of at least 1 for its alpha. It is worked out
    /// once, so the values and scale must not change after that.
    [[nodiscard]] const std::vector<QRgb>& layered(std::size_t count) const;
    /// The same values on another scale.
    [[nodiscard]] NodeColours on(const ColourScale& other) const {
        return {values, other, title, categories, is_estimate};
    }
    [[nodiscard]] Column column() const;

    mutable std::shared_ptr<const std::vector<QRgb>> layers;
};

/// A parallel projection. It is relative to the area drawn into, so one camera serves the screen
/// and a figure of any size.
struct Camera {
    QQuaternion rotation;
    QVector3D centre;
    QSizeF extent{1, 1}; ///< What must fit, in the layout's units.

    static Camera fitting(const GraphScene& scene, const QQuaternion& rotation = {});
    [[nodiscard]] float scale(const QRectF& area) const;
    /// Pixels, and in z the nearness to the viewer.
    [[nodiscard]] QVector3D project(const QVector3D& point, const QRectF& area) const;
    /// The same for all nodes, and quicker.
    [[nodiscard]] std::vector<QPointF> project_all(const GraphScene& scene, const QRectF& area) const;
    /// The movement in the layout that looks like these pixels.
    [[nodiscard]] QVector3D unproject(const QPointF& pixels, const QRectF& area) const;
    [[nodiscard]] double node_pixels(const GraphScene& scene, const QRectF& area) const;
};

} // namespace heatprint
