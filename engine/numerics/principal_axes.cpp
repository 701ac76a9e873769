#include "engine/numerics/principal_axes.h"

#include "engine/spectral/block_product.h"
#include "engine/spectral/orthonormal.h"
#include "engine/support/numbers.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::int64_t max_fitted_values = 1 << 23;
constexpr int rounds = 4;

} // namespace

Grid<float> rows_of(const Grid<float>& grid, std::span<const int> rows) {
    Grid<float> result(std::ssize(rows), grid.columns());
    for (std::int64_t i = 0; i < result.rows(); ++i)
        std::ranges::copy(grid.row(rows[i]), result.row(i).begin());
    return result;
}

std::vector<int> fixed_sample(std::int64_t count, std::int64_t most) {
    auto chosen = shuffled(indices(count), 0);
    chosen.resize(std::min(count, most));
    std::ranges::sort(chosen);
    return chosen;
}

// Subspace iteration on XᵀX from a random start.
PrincipalAxes::PrincipalAxes(const Grid<float>& points, int count, bool standardised, const Task& task)
    : mean_(points.columns()), axes_(points.columns(), count, 0), shares_(count, 0) {
    Eigen::MatrixXd x =
        as_matrix(points)(fixed_sample(points.rows(), std::clamp<std::int64_t>(
                                                          max_fitted_values / points.columns(), 256, 8192)),
                          Eigen::placeholders::all)
            .cast<double>();
    const Eigen::RowVectorXd mean = x.colwise().mean();
    x.rowwise() -= mean;
    std::ranges::copy(mean, mean_.begin());
    Eigen::VectorXd scale = Eigen::VectorXd::Ones(x.cols());
    if (standardised) {
        const Eigen::ArrayXd deviation = x.colwise().norm() / std::sqrt(x.rows());
        scale = (deviation > 1e-6 * mean.transpose().array().abs()).select(deviation.inverse(), 0);
        x *= scale.asDiagonal();
    }
    Grid<double> basis(x.cols(), std::min<std::int64_t>(count, x.cols()));
    for (std::uint64_t i = 0; double& value : basis.flat())
        value = static_cast<double>(mix(1, i++) >> 11) * 0x1p-52 - 1;
    for (int round = 0; round < rounds; ++round) {
        task.check();
        as_matrix(basis) = x.transpose() * (x * as_matrix(basis));
        orthonormalise(basis);
    }
    const Eigen::MatrixXd scores = x * as_matrix(basis);
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> ritz(scores.transpose() * scores);
    const double total = std::max(1e-300, x.squaredNorm());
    for (Eigen::Index axis = 0; axis < basis.columns(); ++axis) {
        const Eigen::Index which = basis.columns() - 1 - axis;
        const Eigen::VectorXd direction = as_matrix(basis) * ritz.eigenvectors().col(which);
        as_matrix(axes_).col(axis) =
            (direction.cwiseProduct(scale) * (direction.sum() < 0 ? -1 : 1)).cast<float>();
        shares_[axis] = std::max(0.0, ritz.eigenvalues()[which]) / total;
    }
}

Grid<float> PrincipalAxes::project(const Grid<float>& points, const Task& task) const {
    Grid<float> scores(points.rows(), axes_.columns());
    const auto parts = static_cast<int>(std::min(points.rows(), 1 + points.size() / 32'768));
    parallel_parts(points.rows(), parts, task, {}, [&](int, std::int64_t begin, std::int64_t end) {
        Grid<double> centred(end - begin, points.columns());
        for (std::int64_t row = begin; row < end; ++row)
            std::ranges::transform(points.row(row), mean_, centred.row(row - begin).begin(), std::minus());
        Grid<float> own(centred.rows(), scores.columns());
        multiply(all_entries(centred), axes_, own);
        std::ranges::copy(own.flat(), scores.row(begin).begin());
    });
    return scores;
}

} // namespace heatprint
