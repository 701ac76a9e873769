#include "engine/graph/pivot_layout.h"

#include "engine/graph/traversal.h"
#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int sweeps = 30;

/// Nodes × pivots.
Eigen::MatrixXf pivot_hops(const Graph& graph, std::span<const int> pivots, const Task& task) {
    const Traversal traversal(graph);
    Eigen::MatrixXf hops(graph.size, std::ssize(pivots));
    parallel_for(hops.cols(), task, message("Laying out"), [&](std::int64_t i) {
        std::ranges::copy(traversal.hops_from(pivots[i]), hops.col(i).begin());
    });
    return hops;
}

/// The leading singular directions of the squared distances, centred both ways.
Eigen::Matrix3Xf scale_classically(const Eigen::MatrixXf& hops, int dimensions) {
    Eigen::MatrixXf centred = hops.cwiseAbs2();
    centred.colwise() -= Eigen::VectorXf(centred.rowwise().mean());
    centred.rowwise() -= Eigen::RowVectorXf(centred.cast<double>().colwise().mean().cast<float>());
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXf> axes(centred.transpose() * centred);
    Eigen::Matrix3Xf positions = Eigen::Matrix3Xf::Zero(3, hops.rows());
    for (int axis = 0; axis < dimensions; ++axis) {
        const Eigen::Index which = hops.cols() - 1 - axis;
        positions.row(axis) = (centred * axes.eigenvectors().col(which)).transpose() /
                              std::pow(std::max(1.0F, axes.eigenvalues()[which]), 0.25F);
    }
    return positions;
}

/// Each node moves to the weighted mean of the places where its edges and pivots want it.
void majorise(const Graph& graph, std::span<const int> pivots, const Eigen::MatrixXf& hops,
              Eigen::Matrix3Xf& positions, const Task& task) {
    const float represented = std::sqrt(static_cast<float>(graph.size) / static_cast<float>(pivots.size()));
    Eigen::Matrix3Xf next = positions;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        task.report(message("Refining the layout"), static_cast<double>(sweep) / sweeps);
        parallel_parts(graph.size, 64, task, {}, [&](int, std::int64_t begin, std::int64_t end) {
            for (auto v = static_cast<int>(begin); v < end; ++v) {
                Eigen::Vector3f sum = positions.col(v);
                float total = 1;
                const auto pull = [&](int u, float length, float weight) {
                    const Eigen::Vector3f away = positions.col(v) - positions.col(u);
                    sum += weight * (positions.col(u) + length / (away.norm() + 1e-6F) * away);
                    total += weight;
                };
                for (const int u : graph.neighbours(v))
                    pull(u, 1, 1);
                for (Eigen::Index i = 0; i < hops.cols(); ++i)
                    if (const float length = hops(v, i); length > 1)
                        pull(pivots[i], length, std::min(0.1F, represented / (length * length)));
                next.col(v) = sum / total;
            }
        });
        positions.swap(next);
    }
}

} // namespace

std::vector<Point> pivot_layout(const Graph& graph, LayoutOptions options, const Task& task) {
    auto pivots = shuffled(indices(graph.size), 0);
    pivots.resize(options.quick ? 16 : 48);
    const Eigen::MatrixXf hops = pivot_hops(graph, pivots, task);
    Eigen::Matrix3Xf positions = scale_classically(hops, options.dimensions);
    const Eigen::VectorXf apart = (positions.colwise() - positions.col(pivots.front())).colwise().norm();
    positions *= hops.col(0).norm() / std::max(1e-6F, apart.norm());
    // Nodes at the same distances from every pivot would lie on one spot.
    for (int v = 0; v < graph.size; ++v)
        for (int axis = 0; axis < options.dimensions; ++axis)
            positions(axis, v) += 0.5F * (static_cast<float>(mix(v, axis) >> 40) * 0x1p-24F - 0.5F);
    if (!options.quick)
        majorise(graph, pivots, hops, positions, task);
    std::vector<Point> points(graph.size);
    Eigen::Matrix3Xf::Map(points.front().data(), 3, graph.size) = positions;
    return points;
}

} // namespace heatprint
