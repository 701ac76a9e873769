#include "widgets/graph_scene.h"

#include "widgets/text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace heatprint {
namespace {

/// For each edge label, how many lines draw it. Only their name or a legend can say that labels are bond
/// orders.
std::vector<int> bond_orders(const Column& labels) {
    std::vector<int> orders;
    const auto& names = labels.name == "bond" ? labels.titles() : labels.meanings;
    orders.reserve(names.size());
    for (const std::string& meaning : names)
        orders.push_back(meaning == "double" || meaning == "2"   ? 2
                         : meaning == "triple" || meaning == "3" ? 3
                                                                 : 1);
    return orders;
}

void add_lines(const Collection& collection, const Graph& graph, GraphScene& scene) {
    const auto orders =
        collection.edge_columns.empty() ? std::vector<int>() : bond_orders(collection.edge_columns.front());
    for (int v = 0; v < graph.size; ++v) {
        for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1] && graph.targets[slot] < v;
             ++slot) {
            if (graph.is_large()) {
                scene.edges.push_back({graph.targets[slot], v});
                continue;
            }
            const QVector3D from = scene.nodes[v];
            const QVector3D to = scene.nodes[graph.targets[slot]];
            const double label = orders.empty() ? missing : collection.edge_columns.front().values[slot];
            const int order = std::isnan(label) ? 1 : orders[std::lround(label)];
            const QVector3D aside = 0.07F * QVector3D::normal(to - from, {0, 0, 1});
            for (int line = 0; line < order; ++line) {
                const QVector3D shift = aside * static_cast<float>(2 * line - order + 1);
                scene.lines.insert(scene.lines.end(), {from + shift, to + shift});
            }
        }
    }
}

std::array<Range, 3> bounds_of(const std::vector<QVector3D>& nodes, const QQuaternion& rotation) {
    std::array<Range, 3> bounds;
    bounds.fill(nodes.empty() ? Range{0, 0} : Range{HUGE_VAL, -HUGE_VAL});
    for (const QVector3D& node : nodes) {
        const QVector3D turned = rotation.rotatedVector(node);
        for (int axis = 0; axis < 3; ++axis)
            bounds[axis] = bounds[axis].joined({turned[axis], turned[axis]});
    }
    return bounds;
}

double prominence_at(double fraction, ColourMap map) {
    const double level = std::clamp(fraction, 0.0, 1.0);
    return map == ColourMap::diverging ? std::abs(2 * level - 1) : level;
}

/// From the usual distance to the nearest other node, judged on a few of them.
float fitting_radius(const std::vector<QVector3D>& nodes) {
    std::vector<float> gaps;
    for (std::size_t v = 0; v < nodes.size(); v += 1 + nodes.size() / 40) {
        float nearest = 1;
        for (const QVector3D& other : nodes)
            if (const float gap = (other - nodes[v]).lengthSquared(); gap > 0)
                nearest = std::min(nearest, gap);
        gaps.push_back(std::sqrt(nearest));
    }
    std::ranges::sort(gaps);
    return std::min(0.3F, 0.46F * static_cast<float>(quantile(gaps, 0.4)));
}

} // namespace

ScenePtr make_scene(const Collection& collection, int graph, LayoutOptions options, const Task& task) {
    const Graph view = collection.graph(graph);
    auto scene = std::make_shared<GraphScene>();
    scene->is_solid = options.dimensions == 3;
    for (const auto& [x, y, z] : lay_out(collection, graph, options, task))
        scene->nodes.emplace_back(x, y, z);
    scene->bounds = bounds_of(scene->nodes, {});
    add_lines(collection, view, *scene);
    scene->node_radius = fitting_radius(scene->nodes);
    const auto labels = std::ranges::find_if(collection.node_columns, &Column::is_categorical);
    for (int v = 0; v < view.size && (!options.quick || view.is_large()); ++v) {
        scene->names.append(QString::fromStdString(collection.node_name(view, v)));
        if (labels != collection.node_columns.end())
            scene->symbols.append(QString::fromStdString(labels->text(view.first_node + v)));
    }
    return scene;
}

QColor NodeColours::colour(std::size_t node) const {
    const double value = node < values.size() ? values[node] : missing;
    return categories.isEmpty() || std::isnan(value) ? scale.colour(value) : category_colour(qRound(value));
}

QString NodeColours::text(std::size_t node) const {
    const double value = node < values.size() ? values[node] : missing;
    return categories.isEmpty() || std::isnan(value) ? short_number(value, 4) : categories[qRound(value)];
}

float NodeColours::prominence(std::size_t node) const {
    if (node >= values.size() || std::isnan(values[node]) || !categories.isEmpty())
        return 0;
    return static_cast<float>(prominence_at(scale.fraction(values[node]), scale.map));
}

const std::vector<QRgb>& NodeColours::layered(std::size_t count) const {
    if (layers && layers->size() == count)
        return *layers;
    std::vector<QRgb> result(count);
    const int parts = count > 20'000 ? 8 : 1;
    parallel_parts(std::ssize(result), parts, {}, {}, [&](int, std::int64_t begin, std::int64_t end) {
        for (std::int64_t node = begin; node < end; ++node) {
            const double value = node < std::ssize(values) ? values[node] : missing;
            const bool is_category = !categories.isEmpty() && !std::isnan(value);
            const double fraction = is_category ? 0 : scale.fraction(value);
            // Categories lie at random heights, so that none hides the others. So do estimates, or a
            // crowded pixel would show the largest of its errors.
            const QRgb height = std::isnan(value) ? 1
                                : is_category || is_estimate
                                    ? 2 + mix(node, 0) % 254
                                    : 2 + qRound(253 * prominence_at(fraction, scale.map));
            result[node] = height << 24 | (RGB_MASK & (is_category ? category_colour(qRound(value)).rgb()
                                                                   : scale.colour_at(fraction)));
        }
    });
    return *(layers = std::make_shared<const std::vector<QRgb>>(std::move(result)));
}

Column NodeColours::column() const {
    return {title.toStdString(), values, std_strings(categories)};
}

Camera Camera::fitting(const GraphScene& scene, const QQuaternion& rotation) {
    const auto bounds = rotation.isIdentity() ? scene.bounds : bounds_of(scene.nodes, rotation);
    QVector3D middle;
    for (int axis = 0; axis < 3; ++axis)
        middle[axis] = static_cast<float>(bounds[axis].at(0.5));
    const auto size = [&](int axis) {
        return std::max(1.0, 1.04 * bounds[axis].length() + 3 * scene.node_radius);
    };
    return {rotation, rotation.conjugated().rotatedVector(middle), {size(0), size(1)}};
}

float Camera::scale(const QRectF& area) const {
    return static_cast<float>(
        std::max(1e-6, std::min(area.width() / extent.width(), area.height() / extent.height())));
}

QVector3D Camera::project(const QVector3D& point, const QRectF& area) const {
    return rotation.rotatedVector(point - centre) * scale(area) * QVector3D(1, -1, 1) +
           QVector3D(area.center());
}

std::vector<QPointF> Camera::project_all(const GraphScene& scene, const QRectF& area) const {
    const QVector3D across = rotation.conjugated().rotatedVector({scale(area), 0, 0});
    const QVector3D down = rotation.conjugated().rotatedVector({0, -scale(area), 0});
    const QPointF middle = area.center();
    std::vector<QPointF> places;
    places.reserve(scene.nodes.size());
    for (const QVector3D& node : scene.nodes)
        places.push_back(middle + QPointF(QVector3D::dotProduct(node - centre, across),
                                          QVector3D::dotProduct(node - centre, down)));
    return places;
}

QVector3D Camera::unproject(const QPointF& pixels, const QRectF& area) const {
    return rotation.conjugated().rotatedVector(QVector3D(pixels) * QVector3D(1, -1, 0) / scale(area));
}

double Camera::node_pixels(const GraphScene& scene, const QRectF& area) const {
    const double largest = std::clamp(std::min(area.width(), area.height()) / 24, 1.8, 18.0);
    return std::clamp<double>(scene.node_radius * scale(area),
                              std::min(largest, scene.is_large()            ? 1.0
                                                : scene.nodes.size() > 2000 ? 1.5
                                                                            : 2.5),
                              largest);
}

} // namespace heatprint
