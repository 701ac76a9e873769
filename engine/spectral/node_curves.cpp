#include "engine/spectral/node_curves.h"

#include "engine/support/eigen.h"

#include <Eigen/LU>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

/// Anchors × times. Log heat is interpolated through four anchors by 1, log t, √t and t, which is
/// exact for a power law, as on a grid, and for an exponential, as on a small world.
RowMatrix<float> interpolation_weights(const std::vector<double>& anchors, const std::vector<double>& times) {
    const auto basis = [](double t) { return Eigen::Vector4d(1, std::log(t), std::sqrt(t), t); };
    RowMatrix<float> weights = RowMatrix<float>::Zero(std::ssize(anchors), std::ssize(times));
    for (Eigen::Index i = 0; i < weights.cols(); ++i) {
        if (times[i] <= anchors[1]) {
            weights(1, i) = static_cast<float>(times[i] / anchors[1]);
            weights(0, i) = 1 - weights(1, i);
            continue;
        }
        const auto first = std::clamp<Eigen::Index>(
            std::ranges::lower_bound(anchors, times[i]) - anchors.begin() - 2, 1, weights.rows() - 4);
        Eigen::Matrix4d known;
        for (int j = 0; j < 4; ++j)
            known.col(j) = basis(anchors[first + j] / anchors[first]);
        weights.col(i).segment<4>(first) = (known.inverse() * basis(times[i] / anchors[first])).cast<float>();
    }
    return weights;
}

} // namespace

Grid<float> NodeCurves::at(const ChebyshevSeries& series, std::span<const int> nodes) const {
    Grid<float> result(std::ssize(nodes), std::ssize(series.times()));
    std::vector<int> summed;
    std::vector<int> anchored;
    for (const int node : nodes) {
        const int row = rows.empty() ? node : rows[node];
        row >= 0 ? summed.push_back(row) : anchored.push_back(~row);
    }
    const Grid<double> sums = series.evaluate(moments, summed);
    RowMatrix<float> above;
    if (!anchored.empty())
        above = (RowMatrix<float>(as_matrix(logs)(anchored, Eigen::placeholders::all)) *
                 interpolation_weights(anchors, series.times()))
                    .array()
                    .exp();
    for (std::int64_t i = 0, next_sum = 0; i < result.rows(); ++i) {
        if (rows.empty() || rows[nodes[i]] >= 0)
            narrow(sums.row(next_sum++), result.row(i));
        else
            as_matrix(result).row(i) = above.row(i - next_sum).array() + stationary[anchored[i - next_sum]];
    }
    return result;
}

} // namespace heatprint
