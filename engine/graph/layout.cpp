#include "engine/graph/layout.h"

#include "engine/graph/components.h"
#include "engine/graph/pivot_layout.h"
#include "engine/graph/stress.h"

#include "engine/support/eigen.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

using Positions = Eigen::Map<Eigen::Matrix3Xf>;

Positions as_columns(std::vector<Point>& points) {
    return {points.front().data(), 3, std::ssize(points)};
}

/// Turns the longest direction of the points along x, and the shortest along z.
void align(std::vector<Point>& points) {
    Positions positions = as_columns(points);
    positions.colwise() -= Eigen::Vector3f(positions.rowwise().mean());
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3f> axes;
    axes.compute(positions * positions.transpose());
    positions = axes.eigenvectors().rowwise().reverse().transpose() * positions;
}

/// Empty if a coordinate is missing or all edges have no length.
std::vector<Point> file_positions(const Collection& collection, const Graph& graph, int dimensions) {
    std::vector<Point> points(graph.size, Point{});
    for (std::size_t axis = 0; axis < collection.coordinates.size(); ++axis) {
        const double* values =
            &collection.node_columns[collection.coordinates[axis]].values[graph.first_node];
        for (int v = 0; v < graph.size; ++v)
            points[v][axis] = static_cast<float>(values[v] - values[0]);
    }
    Positions positions = as_columns(points);
    if (!positions.allFinite())
        return {};
    if (collection.coordinates.size() == 3)
        align(points);
    if (dimensions == 2)
        positions.row(2).setZero();
    float length = 0;
    for (int v = 0; v < graph.size; ++v)
        for (const int u : graph.neighbours(v))
            length += (positions.col(u) - positions.col(v)).norm();
    if (length > 0)
        positions *= 2 * static_cast<float>(graph.edge_count()) / length;
    return length > 0 || graph.edge_count() == 0 ? points : std::vector<Point>();
}

/// A small world is only a few hops across, so among other components it needs enlarging to get its share of
/// the room.
void make_room(std::vector<Point>& points) {
    Positions positions = as_columns(points);
    const float radius = std::sqrt(positions.colwise().squaredNorm().mean());
    const float wanted = 0.2F * std::sqrt(static_cast<float>(points.size()));
    if (radius > 0 && radius < wanted)
        positions *= wanted / radius;
}

/// Moves the parts onto shelves, left to right and top to bottom.
void pack(std::vector<std::vector<Point>>& parts) {
    constexpr float gap = 1.2F;
    std::vector<Eigen::Vector3f> sizes;
    float area = 0;
    float width = 0;
    for (auto& part : parts) {
        Positions positions = as_columns(part);
        positions.row(0).array() -= positions.row(0).minCoeff();
        positions.row(1).array() -= positions.row(1).maxCoeff();
        sizes.emplace_back(positions.cwiseAbs().rowwise().maxCoeff().array() + gap);
        area += sizes.back().x() * sizes.back().y();
        width = std::max(width, sizes.back().x());
    }
    width = std::max(width, 1.2F * std::sqrt(area));
    Eigen::Vector3f corner = Eigen::Vector3f::Zero();
    float shelf = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (corner.x() + sizes[i].x() > width)
            corner = {0, corner.y() - std::exchange(shelf, 0), 0};
        as_columns(parts[i]).colwise() += corner;
        corner.x() += sizes[i].x();
        shelf = std::max(shelf, sizes[i].y());
    }
}

} // namespace

std::vector<Point> lay_out(const Collection& collection, int graph, LayoutOptions options, const Task& task) {
    const Graph whole = collection.graph(graph);
    if (whole.size == 0)
        return {};
    if (options.use_coordinates && !collection.coordinates.empty())
        if (auto points = file_positions(collection, whole, options.dimensions); !points.empty())
            return points;

    const auto [separated, components] = split_components(whole);
    std::vector<std::vector<Point>> parts;
    for (int part = 0; part < separated.size(); ++part) {
        const Graph own = separated.graph(part);
        align(parts.emplace_back((own.is_large() ? pivot_layout : minimise_stress)(
            own, {options.dimensions, false, options.quick || (whole.is_large() && !own.is_large())}, task)));
        make_room(parts.back());
    }
    pack(parts);

    std::vector<Point> points(whole.size);
    for (std::size_t part = 0; part < parts.size(); ++part)
        for (std::size_t i = 0; i < parts[part].size(); ++i)
            points[components[part][i]] = parts[part][i];
    if (options.dimensions == 2)
        as_columns(points).row(2).setZero();
    return points;
}

} // namespace heatprint
