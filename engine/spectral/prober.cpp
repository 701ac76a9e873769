#include "engine/spectral/prober.h"

#include "engine/graph/structure.h"
#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <Eigen/Eigenvalues>

#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

using Rows = Eigen::Matrix<float, Eigen::Dynamic, Prober::width, Eigen::RowMajor>;
using Square = Eigen::Matrix<double, Prober::width, Prober::width>;
using Row = Eigen::Matrix<double, 1, Prober::width>;

constexpr int parts = 64;
constexpr std::int64_t most_basis_values = 1 << 27;
/// Its square must be far below the stationary heat, about 1/n.
constexpr double negligible = 2e-5;

Eigen::Map<Rows> stretch(Grid<float>& block, std::int64_t begin, std::int64_t end) {
    return {block.data() + begin * Prober::width, end - begin, Prober::width};
}

Eigen::Map<const Rows> stretch(const Grid<float>& block, std::int64_t begin, std::int64_t end) {
    return {block.data() + begin * Prober::width, end - begin, Prober::width};
}

void in_stretches(std::int64_t rows, auto body) {
    parallel_parts(rows, parts, {}, {}, [&](int, std::int64_t begin, std::int64_t end) { body(begin, end); });
}

template <class Sum>
Sum sum_stretches(std::int64_t rows, auto body) {
    std::vector<Sum> sums(parts);
    parallel_parts(rows, parts, {}, {},
                   [&](int part, std::int64_t begin, std::int64_t end) { sums[part] = body(begin, end); });
    return std::accumulate(sums.begin(), sums.end(), Sum(Sum::Zero()));
}

/// X ← X·(XᵀX)^(−1/2), up to a rotation: nearly orthonormal, in a fraction of the time of a QR.
void whiten(Grid<float>& block) {
    constexpr std::int64_t at_once = 256;
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> gram(
        sum_stretches<Square>(block.rows(), [&](std::int64_t begin, std::int64_t end) {
            Square sum = Square::Zero();
            for (std::int64_t first = begin; first < end; first += at_once)
                sum.selfadjointView<Eigen::Lower>().rankUpdate(Eigen::MatrixXd(
                    stretch(block, first, std::min(end, first + at_once)).transpose().cast<double>()));
            return sum;
        }));
    const Eigen::VectorXd scales =
        gram.eigenvalues().array().max(1e-14 * gram.eigenvalues().maxCoeff() + 1e-60).rsqrt();
    const Eigen::MatrixXf change = (gram.eigenvectors() * scales.asDiagonal()).cast<float>();
    in_stretches(block.rows(),
                 [&](std::int64_t begin, std::int64_t end) { stretch(block, begin, end) *= change; });
}

} // namespace

Prober::Prober(const Graph& connected)
    : adjacency_(normalised_adjacency(connected)), null_(strengths(connected)),
      seed_(connected.size + (connected.first_node << 32)) {
    const double volume = std::accumulate(null_.begin(), null_.end(), 0.0);
    for (double& value : null_)
        value = std::sqrt(value / volume);
}

bool Prober::can_deflate() const {
    return rank() + width <= std::min<std::int64_t>({256, size() / 4, most_basis_values / size()});
}

void Prober::project(Grid<float>& block) const {
    const Row along = sum_stretches<Row>(size(), [&](std::int64_t begin, std::int64_t end) {
        Row sum = Row::Zero();
        for (std::int64_t v = begin; v < end; ++v)
            sum += null_[v] * stretch(block, v, v + 1).row(0).cast<double>();
        return sum;
    });
    in_stretches(size(), [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t v = begin; v < end; ++v)
            stretch(block, v, v + 1).row(0) -= (null_[v] * along).cast<float>();
    });
    for (const Grid<float>& known : basis_) {
        const Eigen::MatrixXf overlap =
            sum_stretches<Square>(size(), [&](std::int64_t begin, std::int64_t end) {
                return Square(
                    (stretch(known, begin, end).transpose() * stretch(block, begin, end)).cast<double>());
            }).cast<float>();
        in_stretches(size(), [&](std::int64_t begin, std::int64_t end) {
            stretch(block, begin, end).noalias() -= stretch(known, begin, end) * overlap;
        });
    }
}

Grid<float> Prober::draw() {
    Grid<float> block(size(), width);
    const std::uint64_t seed = mix(seed_, ++draws_);
    in_stretches(size(), [&](std::int64_t begin, std::int64_t end) {
        for (std::int64_t v = begin; v < end; ++v)
            for (std::uint64_t bits = mix(seed, v); float& sign : block.row(v))
                sign = static_cast<float>((bits >>= 1) & 1) * 2 - 1;
    });
    project(block);
    return block;
}

const Grid<float>& Prober::deflate(double time, const Task& task) {
    Grid<float> block = std::move(diffuse(draw(), {time}, task).front());
    // Thrice, since nearly dependent columns come out of the first round as amplified rounding.
    for (int round = 0; round < 3; ++round) {
        task.check();
        project(block);
        whiten(block);
    }
    return basis_.emplace_back(std::move(block));
}

Grid<double> Prober::moments(Grid<float> block, int terms, const Task& task) const {
    const Row squares = sum_stretches<Row>(size(), [&](std::int64_t begin, std::int64_t end) {
        Row sum = Row::Zero();
        for (std::int64_t v = begin; v < end; ++v)
            sum += stretch(block, v, v + 1).row(0).cast<double>().cwiseAbs2();
        return sum;
    });
    Grid<double> result(width, terms);
    as_matrix(result).col(0) = squares;
    quadratic_moments(adjacency_, std::move(block), width, result, 0, task);
    return result;
}

void Prober::add_node_moments(const Grid<float>& block, Grid<float>& sums, const Task& task) const {
    const auto add = [&](int k, const Grid<float>& x, const Grid<double>&) {
        in_stretches(size(), [&](std::int64_t begin, std::int64_t end) {
            Eigen::VectorXf::Map(&sums(k, begin), end - begin) +=
                stretch(block, begin, end).cwiseProduct(stretch(x, begin, end)).rowwise().sum();
        });
    };
    add(0, block, {});
    recur(adjacency_, block, static_cast<int>(sums.rows()) - 1, task, add);
}

std::vector<Grid<float>> Prober::diffuse(Grid<float> block, const std::vector<double>& times,
                                         const Task& task) const {
    const ChebyshevSeries series(Diffusion::heat, times, negligible);
    std::vector<Grid<float>> results(times.size());
    for (Grid<float>& result : results)
        result = {size(), width};
    const auto add = [&](int k, const Grid<float>& x, const Grid<double>&) {
        in_stretches(size(), [&](std::int64_t begin, std::int64_t end) {
            for (int i = 0; i < std::ssize(times); ++i) {
                const auto factor = static_cast<float>(series.coefficient(k, i));
                if (k == 0)
                    stretch(results[i], begin, end) = factor * stretch(x, begin, end);
                else if (factor >= negligible)
                    stretch(results[i], begin, end) += factor * stretch(x, begin, end);
            }
        });
    };
    add(0, block, {});
    recur(adjacency_, std::move(block), series.terms() - 1, task, add);
    return results;
}

} // namespace heatprint
