#include "engine/numerics/gaussian_process.h"

#include "engine/support/eigen.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace heatprint {
namespace {

using Matrix = Eigen::MatrixXf;
constexpr Eigen::Index block = 192;

/// For a symmetric grid, whose order of storage does not matter.
Eigen::Map<Matrix> as_square(Grid<float>& grid) {
    return {grid.data(), grid.rows(), grid.rows()};
}

/// Calls body(first, width) for each block of columns from `begin` to `end`.
void for_blocks(Eigen::Index begin, Eigen::Index end, const Task& task,
                const std::function<void(Eigen::Index, Eigen::Index)>& body) {
    parallel_for((end - begin + block - 1) / block, task, {},
                 [&](std::int64_t i) { body(begin + i * block, std::min(block, end - begin - i * block)); });
}

/// Leaves L of C = LLᵀ in the lower triangle. Block by block, it can be stopped and uses all threads.
void factorise(Eigen::Map<Matrix> c, const Task& task) {
    const Eigen::Index n = c.rows();
    for (Eigen::Index k = 0; k < n; k += block) {
        const Eigen::Index width = std::min(block, n - k);
        Eigen::Ref<Matrix> corner = c.block(k, k, width, width);
        if (Eigen::LLT<Eigen::Ref<Matrix>>(corner).info() != Eigen::Success)
            throw Error(message("the blended kernel is singular"));
        for_blocks(k + width, n, task, [&](Eigen::Index first, Eigen::Index rows) {
            corner.transpose().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(
                c.block(first, k, rows, width));
        });
        for_blocks(k + width, n, task, [&](Eigen::Index first, Eigen::Index columns) {
            c.block(first, first, n - first, columns).noalias() -=
                c.block(first, k, n - first, width) * c.block(first, k, columns, width).transpose();
        });
    }
}

void solve_in_place(const Eigen::Ref<const Matrix>& factor, auto&& columns) {
    factor.triangularView<Eigen::Lower>().solveInPlace(columns);
    factor.transpose().triangularView<Eigen::Upper>().solveInPlace(columns);
}

/// Single precision needs the noise to be some share of the signal. Returns the noise that it adds.
float add_noise(Eigen::Map<Matrix> kernel, float noise) {
    noise = std::max({noise, 1e-4F, 5e-7F * kernel.trace()});
    kernel.diagonal().array() += noise;
    return noise;
}

} // namespace

Grid<float> solve_process(Grid<float> kernel, float noise, const Grid<float>& targets, const Task& task) {
    add_noise(as_square(kernel), noise);
    factorise(as_square(kernel), task);
    Matrix solved = as_matrix(targets);
    solve_in_place(as_square(kernel), solved);
    Grid<float> alphas(targets.rows(), targets.columns());
    as_matrix(alphas) = solved;
    return alphas;
}

// The kernels start with equal shares of half the variance. One that is constant gets none.
KernelMix::KernelMix(std::vector<Grid<float>> kernels, Grid<float> targets, std::span<const int> groups)
    : kernels_(std::move(kernels)), targets_(std::move(targets)) {
    for (int row = 0; row < std::ssize(groups); ++row)
        rows_by_group_[groups[row]].push_back(row);

    for (Grid<float>& kernel : kernels_) {
        const float variance =
            as_square(kernel).diagonal().mean() - as_square(kernel).colwise().mean().mean();
        weights_.push_back(
            variance > 1e-4F ? 0.5F / static_cast<float>(kernels_.size()) / std::max(variance, 0.02F) : 0);
    }
}

KernelMix::Fit KernelMix::step(const Task& task) {
    const Eigen::Index n = targets_.rows();
    Grid<float> factor(n, n, 0);
    for (std::size_t i = 0; i < kernels_.size(); ++i)
        as_square(factor) += weights_[i] * as_square(kernels_[i]);
    noise_ = add_noise(as_square(factor), noise_);
    factorise(as_square(factor), task);
    // Columns from j on need only the factor's trailing block.
    Matrix inverse = Matrix::Identity(n, n);
    for_blocks(0, n, task, [&](Eigen::Index first, Eigen::Index width) {
        solve_in_place(as_square(factor).bottomRightCorner(n - first, n - first),
                       inverse.block(first, first, n - first, width));
    });
    inverse.triangularView<Eigen::StrictlyUpper>() = inverse.transpose().eval();

    const Matrix alphas = inverse * as_matrix(targets_);
    Fit fit{targets_, targets_, targets_, weights_};
    as_matrix(fit.alphas) = alphas;
    as_matrix(fit.within) -= noise_ * alphas;
    // Leaving out the rows G leaves the residuals ((C⁻¹)_GG)⁻¹ α_G.
    for (const auto& [group, rows] : rows_by_group_) {
        const Matrix corner = inverse(rows, rows);
        const Matrix residuals = corner.llt().solve(Matrix(alphas(rows, Eigen::placeholders::all)));
        as_matrix(fit.left_out)(rows, Eigen::placeholders::all) -= residuals;
    }

    const Matrix outer = alphas * alphas.transpose() / static_cast<float>(alphas.cols());
    const auto change = [](double explained, double expected) {
        return static_cast<float>(std::clamp(explained / std::max(expected, 1e-12), 0.02, 20.0));
    };
    parallel_for(std::ssize(kernels_), task, {}, [&](std::int64_t i) {
        const auto along = [&](const Matrix& other) {
            return as_square(kernels_[i]).cwiseProduct(other).colwise().sum().cast<double>().sum();
        };
        weights_[i] *= change(along(outer), along(inverse));
    });
    noise_ *= change(outer.trace(), inverse.trace());
    return fit;
}

} // namespace heatprint
