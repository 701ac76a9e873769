#include "engine/analysis/survey.h"

#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/kernels.h"
#include "engine/support/eigen.h"

#include <Eigen/QR>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

using Matrix = Eigen::MatrixXd;

constexpr Eigen::Index size_terms = 3;
constexpr std::int64_t max_summed_values = 1 << 24;

/// The regression of a cell's shares y on the size and the groups, which needs only sums over graphs.
struct Design {
    Matrix sizes;   ///< Graphs × size_terms: orthonormal, and orthogonal to a constant.
    Matrix overlap; ///< Groups × (1 + size_terms): each group's indicator against the constant and `sizes`.
    Matrix inverse; ///< Of the indicators' Gram matrix, once those parts are taken out of them.
    Eigen::VectorXd counts;
    double freedom = 0;       ///< Left after the size.
    double group_freedom = 0; ///< Taken by the groups.
};

Design make_design(const Collection& collection, std::span<const int> graphs, const Column& groups) {
    const Eigen::Index count = std::ssize(graphs);
    Design design{.sizes = Matrix(count, size_terms), .freedom = static_cast<double>(count - 1)};
    for (Eigen::Index i = 0; i < count; ++i) {
        const double n = std::max(1, collection.graph(graphs[i]).size);
        design.sizes.row(i) << std::log(n), std::log(n) * std::log(n), 1 / n;
    }
    for (Eigen::Index term = 0; term < size_terms; ++term) {
        auto column = design.sizes.col(term);
        const double before = column.norm();
        column.array() -= column.mean();
        for (Eigen::Index earlier = 0; earlier < term; ++earlier)
            column -= design.sizes.col(earlier).dot(column) * design.sizes.col(earlier);
        const bool is_new = column.norm() > 1e-7 * before;
        column *= is_new ? 1 / column.norm() : 0;
        design.freedom -= is_new ? 1 : 0;
    }
    design.counts.setZero(std::ssize(groups.categories));
    design.overlap.setZero(design.counts.size(), 1 + size_terms);
    for (Eigen::Index i = 0; i < count; ++i) {
        const Eigen::Index group = std::lround(groups.values[graphs[i]]);
        ++design.counts[group];
        design.overlap.row(group).tail(size_terms) += design.sizes.row(i);
    }
    design.overlap.col(0) = design.counts / std::sqrt(count);
    const Matrix gram = Matrix(design.counts.asDiagonal()) - design.overlap * design.overlap.transpose();
    design.inverse.setZero(gram.rows(), gram.cols());
    if (gram.norm() > 1e-6) {
        Eigen::CompleteOrthogonalDecomposition<Matrix> decomposition(gram.rows(), gram.cols());
        design.inverse = decomposition.setThreshold(1e-8).compute(gram).pseudoInverse();
        design.group_freedom = static_cast<double>(decomposition.rank());
    }
    return design;
}

/// A row for each cell.
struct Sums {
    Matrix shares;          ///< By group.
    Matrix scaled;          ///< By group.
    Matrix by_size;         ///< Σ y·term for each size term, then Σ y².
    Eigen::ArrayXd outside; ///< By point.

    Sums(const ChannelBins& bins, Eigen::Index groups)
        : shares(Matrix::Zero(bins.centres.size(), groups)), scaled(shares),
          by_size(Matrix::Zero(shares.rows(), size_terms + 1)), outside(Eigen::ArrayXd::Zero(bins.points())) {
    }

    void operator+=(const Sums& other) {
        shares += other.shares;
        scaled += other.scaled;
        by_size += other.by_size;
        outside += other.outside;
    }

    void add(const ChannelBins& bins, std::span<float> cells, int nodes, Eigen::Index group,
             const Eigen::RowVector3d& size) {
        const auto counts = Eigen::VectorXf::Map(cells.data(), shares.rows());
        const Eigen::VectorXd y = counts.cast<double>() * (1.0 / std::max(1, nodes));
        shares.col(group) += y;
        for (Eigen::Index term = 0; term < size_terms; ++term)
            by_size.col(term) += size[term] * y;
        by_size.col(size_terms) += y.cwiseAbs2();
        apply_scaling(bins, cells);
        scaled.col(group) += counts.cast<double>();
    }

    void add_outside(const ChannelBins& bins, const Grid<float>& nodes) {
        for (std::int64_t v = 0; bins.clamps && v < nodes.rows(); ++v) {
            for (std::int64_t point = 0; point < bins.points(); ++point) {
                const float value = nodes(v, bins.channel * bins.points() + point);
                const double excess = std::max(bins.low[point] - value, value - bins.high[point]);
                outside[point] += excess > 0 && excess > tie_tolerance(value) ? 1 : 0;
            }
        }
    }
};

ChannelSurvey conclude(const ChannelBins& bins, const Sums& sums, const Design& design,
                       double nodes_checked) {
    const auto as_image = [&](const Eigen::VectorXd& cells) {
        Grid<float> image(bins.count(), bins.points());
        Eigen::VectorXf::Map(image.data(), image.size()) = cells.cast<float>();
        return image;
    };
    ChannelSurvey survey;
    for (Eigen::Index group = 0; group < design.counts.size(); ++group) {
        survey.shares.push_back(as_image(sums.shares.col(group) / std::max(1.0, design.counts[group])));
        survey.scaled.push_back(as_image(sums.scaled.col(group) / std::max(1.0, design.counts[group])));
    }
    const double graphs = design.counts.sum();
    Matrix by_size(sums.shares.rows(), 1 + size_terms);
    by_size << sums.shares.rowwise().sum() / std::sqrt(graphs), sums.by_size.leftCols(size_terms);
    const Matrix by_group = sums.shares - by_size * design.overlap.transpose();
    const Eigen::ArrayXd explained = (by_group * design.inverse).cwiseProduct(by_group).rowwise().sum();
    const Eigen::ArrayXd left = sums.by_size.col(size_terms) - by_size.rowwise().squaredNorm();
    // Adjusted R², so that chance scores 0. A share that hardly varies has nothing to say.
    const double spare = design.freedom - design.group_freedom;
    const Eigen::ArrayXd adjusted = 1 - (1 - explained / left) * design.freedom / spare;
    survey.separation =
        as_image((left > (spare >= 1 ? 1e-8 * graphs : HUGE_VAL)).select(adjusted.max(0).min(1).sqrt(), 0));
    survey.best = std::ranges::max(survey.separation.flat());
    for (const double count : sums.outside)
        survey.outside.push_back(count / std::max(1.0, nodes_checked));
    return survey;
}

} // namespace

std::vector<ChannelSurveyPtr> survey_channels(const Counter& counter,
                                              const std::vector<ChannelBins>& channels,
                                              std::span<const int> graphs, const Column& groups,
                                              const Task& task) {
    if (channels.empty())
        return {};
    const FingerprintStore& store = counter.store();
    const Design design = make_design(store.collection(), graphs, groups);
    std::vector<Sums> zeros;
    std::int64_t values = 0;
    for (const ChannelBins& bins : channels)
        values += 2 * zeros.emplace_back(bins, design.counts.size()).shares.size();
    const auto parts = store.collection().has_large_graph()
                           ? 1
                           : static_cast<int>(std::clamp<std::int64_t>(
                                 std::min(max_summed_values / values, std::ssize(graphs) / 100), 2, 32));
    std::vector sums(parts, zeros);

    // A few hundred graphs tell well enough how much lies outside the range.
    const std::int64_t stride = 1 + std::ssize(graphs) / 300;
    const Task inner = graphs.size() > 1 ? task.quiet() : task;
    const std::int64_t cells = std::ranges::max_element(channels, {}, &ChannelBins::count)->centres.size();
    std::atomic<std::int64_t> nodes_checked = 0;
    parallel_parts(
        std::ssize(graphs), parts, task, message("Comparing classes"),
        [&](int part, std::int64_t begin, std::int64_t end) {
            Grid<float> counts(std::ssize(channels), cells);
            for (std::int64_t i = begin; i < end; ++i) {
                task.check();
                counter.fill(channels, graphs[i], counts.flat(), inner);
                const NodeValues sample = i % stride == 0 ? store.sample(graphs[i], inner) : nullptr;
                nodes_checked += sample ? sample->rows() : 0;
                for (std::int64_t c = 0; c < counts.rows(); ++c) {
                    sums[part][c].add(channels[c], counts.row(c), store.collection().graph(graphs[i]).size,
                                      std::lround(groups.values[graphs[i]]), design.sizes.row(i));
                    if (sample)
                        sums[part][c].add_outside(channels[c], *sample);
                }
            }
        });
    std::vector<ChannelSurveyPtr> surveys;
    for (std::size_t c = 0; c < channels.size(); ++c) {
        for (int part = 1; part < parts; ++part)
            sums[0][c] += sums[part][c];
        surveys.push_back(std::make_shared<ChannelSurvey>(
            conclude(channels[c], sums[0][c], design, static_cast<double>(nodes_checked))));
    }
    return surveys;
}

} // namespace heatprint
