#pragma once

#include "engine/spectral/sparse_matrix.h"

namespace heatprint {

/// Blocks are dense matrices whose rows fill whole cache lines, which suits every vector size.
/// These are the doubles in one line, and the floats.
constexpr std::int64_t block_lanes = 8;
constexpr std::int64_t float_lanes = 16;

constexpr std::int64_t block_width(std::int64_t columns) {
    return (columns + block_lanes - 1) / block_lanes * block_lanes;
}

// A product with a large matrix uses all threads, and its result does not depend on their number.

/// y = A·x. Every fingerprint spends its time here or in chebyshev_step.
template <class T>
void multiply(const SparseMatrix& a, const Grid<T>& x, Grid<T>& y);

/// y ← 2·A·x − y. Also leaves each column's ⟨y, y⟩ and ⟨y, x⟩ in the two rows of `dots`.
template <class T>
void chebyshev_step(const SparseMatrix& a, const Grid<T>& x, Grid<T>& y, Grid<double>& dots);

/// Rounds `values` into `out`, which may be the shorter.
void narrow(std::span<const double> values, std::span<float> out);

} // namespace heatprint
