#include "engine/spectral/eigenvalues.h"

#include "engine/graph/components.h"
#include "engine/spectral/chebyshev.h"
#include "engine/spectral/orthonormal.h"
#include "engine/support/numbers.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

/// An eigenvalue is off by at most the residual, and usually by its square.
constexpr double residual_tolerance = 1e-5;

/// Those of N, ascending.
std::vector<double> all_eigenvalues(const SparseMatrix& n) {
    Eigen::MatrixXd dense = Eigen::MatrixXd::Zero(n.rows(), n.rows());
    for (std::int64_t row = 0; row < n.rows(); ++row)
        for (std::int64_t i = n.offsets[row]; i < n.offsets[row + 1]; ++i)
            dense(row, n.entries[i].column) = n.entries[i].value;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(dense, Eigen::EigenvaluesOnly);
    if (solver.info() != Eigen::Success)
        throw Error(message("the eigensolver did not converge"));
    return {solver.eigenvalues().begin(), solver.eigenvalues().end()};
}

/// gain·A + shift·I.
SparseMatrix affine(const SparseMatrix& a, double gain, double shift) {
    SparseMatrix result;
    for (std::int64_t row = 0; row < a.rows(); ++row) {
        result.entries.push_back({row, shift});
        for (std::int64_t i = a.offsets[row]; i < a.offsets[row + 1]; ++i)
            result.entries.push_back({a.entries[i].column, gain * a.entries[i].value});
        result.offsets.push_back(std::ssize(result.entries));
    }
    return result;
}

/// The `count` largest eigenvalues of a matrix whose spectrum lies in [−1, 1], ascending, by
/// subspace iteration with Chebyshev filters. Graphs are full of repeated eigenvalues, which a
/// block finds and the single vector of Lanczos' method misses.
std::vector<double> largest_eigenvalues(const SparseMatrix& a, int count, int most_rounds, const Task& task) {
    Grid<double> block(a.rows(), block_width(count + 16 + count / 4));
    for (std::uint64_t i = 0; double& value : block.flat())
        value = static_cast<double>(mix(0, i++) >> 11) * 0x1p-52 - 1;
    Grid<double> image(block.rows(), block.columns());
    double cut = 0;
    double top = 1;
    for (int round = 0; round < most_rounds; ++round) {
        // The filter stays within ±1 on [−1, cut], and grows to at most 10⁹ above it.
        const double gain = 2 / (cut + 1);
        const double degree = std::acosh(1e9) / std::acosh(gain * (top + 1) - 1);
        block = recur(affine(a, gain, gain - 1), std::move(block), static_cast<int>(std::min(degree, 400.0)),
                      task, [](auto&&...) {});
        orthonormalise(block);
        multiply(a, block, image);
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> ritz(as_matrix(block).transpose() *
                                                                  as_matrix(image));
        const Eigen::VectorXd wanted = ritz.eigenvalues().tail(count);
        as_matrix(block) *= ritz.eigenvectors();
        multiply(a, block, image);
        const double residual =
            (as_matrix(image).rightCols(count) - as_matrix(block).rightCols(count) * wanted.asDiagonal())
                .colwise()
                .norm()
                .maxCoeff();
        if (residual < residual_tolerance)
            return {wanted.begin(), wanted.end()};
        task.report(message("Finding eigenvalues"),
                    std::max(0.0, std::log(residual) / std::log(residual_tolerance)));
        cut = std::max(-0.999, std::min(ritz.eigenvalues()[0], wanted[0] - 1e-3));
        top = std::min(1.0, wanted[count - 1] + residual);
    }
    throw Error(message("the eigensolver did not converge in %1 rounds", most_rounds));
}

} // namespace

SpectrumEnds extreme_eigenvalues(const Graph& graph, int lowest, int highest, const Task& task,
                                 int most_rounds) {
    const Collection parts = split_components(graph).parts;
    SpectrumEnds ends{.zeros = parts.size()};
    for (int part = 0; part < parts.size(); ++part) {
        task.check();
        const int size = parts.graph(part).size;
        if (size > max_eigenvalue_nodes)
            throw Error(message("eigenvalues are found for components of up to %1 nodes, and one has %2",
                                max_eigenvalue_nodes, size));
        const SparseMatrix n = normalised_adjacency(parts.graph(part));
        const bool is_dense = size <= 100 + 8 * std::max(lowest, highest);
        // The largest of N is the component's 1, which stands for L's zero.
        const auto upper =
            is_dense ? all_eigenvalues(n) : largest_eigenvalues(n, lowest + 1, most_rounds, task);
        for (const double value : std::span(upper).first(upper.size() - 1))
            ends.lowest.push_back(std::max(0.0, 1 - value));
        if (is_dense)
            std::ranges::transform(upper, std::back_inserter(ends.highest),
                                   [](double value) { return 1 - value; });
        else if (highest > 0)
            for (const double value : largest_eigenvalues(affine(n, -1, 0), highest, most_rounds, task))
                ends.highest.push_back(1 + value);
    }
    std::ranges::sort(ends.lowest);
    ends.lowest.resize(std::min<std::size_t>(ends.lowest.size(), lowest));
    std::ranges::sort(ends.highest);
    ends.highest.erase(ends.highest.begin(),
                       ends.highest.end() - std::min<std::int64_t>(std::ssize(ends.highest), highest));
    return ends;
}

} // namespace heatprint
