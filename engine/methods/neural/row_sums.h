#pragma once

#include <ATen/core/Tensor.h>

#include <span>

namespace heatprint {

/// A sparse matrix of ones: each row of its product is the sum of some rows of a tensor. Neighbours,
/// members of sets and pooling are all of this form.
class RowSums {
public:
    /// Appends a row that sums the `columns`, each moved by `shift`.
    void add_row(std::span<const int> columns, int shift = 0);
    /// Appends a row that sums `count` columns from `first` on.
    void add_stretch(int first, int count);
    /// Call after the last row.
    void finish(int columns, c10::Device device);

    [[nodiscard]] int rows() const { return static_cast<int>(offsets_.size()) - 1; }
    /// Each row's number of ones, as a column.
    [[nodiscard]] at::Tensor counts() const;
    [[nodiscard]] at::Tensor sum(const at::Tensor& x) const;
    /// An empty mean is 0.
    [[nodiscard]] at::Tensor mean(const at::Tensor& x) const;

private:
    std::vector<int> columns_;
    std::vector<int> offsets_{0};
    std::vector<at::Tensor> on_device_; ///< Columns and offsets, and then those of the transpose.
};

} // namespace heatprint
