#pragma once

#include "engine/spectral/sparse_matrix.h"

namespace heatprint {

/// Blocks are dense matrices whose width is a multiple of this, which suits every vector size.
constexpr std::int64_t block_lanes = 8;

constexpr std::int64_t block_width(std::int64_t columns) {
    return (columns + block_lanes - 1) / block_lanes * block_lanes;
}

/// y = A·x. Every fingerprint spends its time here or in chebyshev_step.
void multiply(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y);

/// y ← 2·A·x − y. Also leaves each column's ⟨y, y⟩ and ⟨y, x⟩ in the two rows of `dots`.
void chebyshev_step(const SparseMatrix& a, const Grid<double>& x, Grid<double>& y, Grid<double>& dots);

/// Rounds `values` into `out`, which may be the shorter.
void narrow(std::span<const double> values, std::span<float> out);

} // namespace heatprint
