#pragma once

#include "engine/spectral/chebyshev.h"

namespace heatprint {

/// Random probes of a connected graph's Laplacian. For any orthonormal Q, with P = I − QQᵀ and
/// random signs z, f(L) = f(L)QQᵀ + f(L)·E[(Pz)(Pz)ᵀ]: the directions in Q count exactly, and only
/// the rest is noisy. Q begins as the null vector √d and grows by the slowest modes of heat. They
/// need not be eigenvectors, so nothing has to converge and the estimate has no bias.
class Prober {
public:
    /// Blocks have this many columns.
    static constexpr int width = float_lanes;

    explicit Prober(const Graph& connected);

    [[nodiscard]] int size() const { return static_cast<int>(null_.size()); }
    /// The square of the null vector at a node: the heat that it retains for ever.
    [[nodiscard]] double stationary(int node) const { return null_[node] * null_[node]; }
    /// The columns of Q, apart from the null vector.
    [[nodiscard]] int rank() const { return width * static_cast<int>(basis_.size()); }
    [[nodiscard]] bool can_deflate() const;

    /// The next block of Pz. The sequence is the same every time.
    [[nodiscard]] Grid<float> draw();
    /// Adds to Q a block of the directions in which heat lingers at `time`, and returns it.
    const Grid<float>& deflate(double time, const Task& task);

    /// A row for each column x of the block, with xᵀTₖ(N)x.
    [[nodiscard]] Grid<double> moments(Grid<float> block, int terms, const Task& task) const;
    /// Adds x(v)·(Tₖ(N)x)(v), over all columns x, to `sums` (terms × nodes).
    void add_node_moments(const Grid<float>& block, Grid<float>& sums, const Task& task) const;
    /// exp(−tL)·block for each of the `times`.
    [[nodiscard]] std::vector<Grid<float>> diffuse(Grid<float> block, const std::vector<double>& times,
                                                   const Task& task) const;

private:
    void project(Grid<float>& block) const;

    SparseMatrix adjacency_;
    std::vector<double> null_;
    std::vector<Grid<float>> basis_;
    std::uint64_t seed_; ///< Differs between components, so that their errors are independent.
    std::uint64_t draws_ = 0;
};

} // namespace heatprint
