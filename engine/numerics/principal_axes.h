#pragma once

#include "engine/support/grid.h"
#include "engine/support/task.h"

namespace heatprint {

/// The directions in which some points vary most.
class PrincipalAxes {
public:
    PrincipalAxes() = default;
    /// From a fixed sample of the rows if they are many. `count` is a multiple of 16; axes beyond the
    /// points' own dimensions are zero. With `standardised`, every column first gets unit variance.
    PrincipalAxes(const Grid<float>& points, int count, bool standardised, const Task& task = {});

    /// From stored axes, whose shares of the variance are not known.
    PrincipalAxes(std::vector<float> mean, Grid<float> axes)
        : mean_(std::move(mean)), axes_(std::move(axes)), shares_(axes_.columns(), 0) {}

    [[nodiscard]] bool empty() const { return axes_.empty(); }
    /// A row for each point, with its coordinate along each axis.
    [[nodiscard]] Grid<float> project(const Grid<float>& points, const Task& task = {}) const;
    [[nodiscard]] const std::vector<float>& mean() const { return mean_; }
    [[nodiscard]] const Grid<float>& axes() const { return axes_; }
    /// The share of all variance that lies along an axis.
    [[nodiscard]] double share(int axis) const { return shares_[axis]; }

private:
    std::vector<float> mean_;
    Grid<float> axes_; ///< Columns × count.
    std::vector<double> shares_;
};

/// Some rows of a grid.
Grid<float> rows_of(const Grid<float>& grid, std::span<const int> rows);
/// At most `most` of 0 … count − 1, the same every time, in ascending order.
std::vector<int> fixed_sample(std::int64_t count, std::int64_t most);

} // namespace heatprint
