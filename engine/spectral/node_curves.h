#pragma once

#include "engine/spectral/chebyshev.h"

namespace heatprint {

/// Heat or a wave at every node, for any time up to the longest that it was made for.
struct NodeCurves {
    Grid<double> moments;

    // Estimated heat is kept at a few times instead, since its moments would be too noisy.
    /// For each node its row in `moments`, or ~row in `logs`. Empty if the rows are the nodes.
    std::vector<int> rows;
    std::vector<double> anchors; ///< 0, and then growing times.
    Grid<float> logs;            ///< Of the heat above the stationary level, at the anchors.
    std::vector<float> stationary;

    /// The expected median error of estimated nodes, at the worst time: relative for heat, and
    /// absolute for a wave. 0 if all are exact.
    double error = 0;

    [[nodiscard]] int size() const {
        return static_cast<int>(rows.empty() ? moments.rows() : std::ssize(rows));
    }
    /// Nodes × times.
    [[nodiscard]] Grid<float> at(const ChebyshevSeries& series, std::span<const int> nodes) const;
};

} // namespace heatprint
