#include "engine/methods/histogram_space.h"

#include "engine/features/histogram/histogram.h"
#include "engine/methods/archive.h"
#include "engine/numerics/principal_axes.h"
#include "engine/support/eigen.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace heatprint {
namespace {

constexpr std::int64_t max_fitted_values = 1 << 22;
constexpr std::int64_t at_once = 256;

/// The positions in a histogram that belong to each family.
std::map<int, std::vector<int>> family_cells(const Bins& bins, const Fingerprint& fingerprint) {
    const auto all = indices(bins.cells());
    std::map<int, std::vector<int>> cells;
    for (std::size_t c = 0; c < bins.channels.size(); ++c)
        std::ranges::copy(bins.part(std::span(all), c),
                          std::back_inserter(cells[fingerprint.channels()[bins.channels[c].channel].family]));
    return cells;
}

auto of_family(const Grid<float>& points, std::size_t family) {
    return as_matrix(points).middleCols(static_cast<Eigen::Index>(family) * FamilyAxes::count,
                                        FamilyAxes::count);
}

/// From the inner products. The cap keeps subnormal numbers out.
RowMatrix<float> gaussian(const RowMatrix<float>& inner, const Eigen::VectorXf& row_squares,
                          const Eigen::VectorXf& column_squares) {
    RowMatrix<float> exponents =
        (inner.colwise() - row_squares / 2).rowwise() - column_squares.transpose() / 2;
    return exponents.array().max(-20).min(0).exp();
}

} // namespace

AxesByFamily HistogramSpace::fit_axes(const FingerprintStore& store, const Bins& bins,
                                      std::span<const int> graphs, const Task& task) {
    const auto max_sample = std::clamp<std::size_t>(max_fitted_values / bins.cells(), 256, 2048);
    const Grid<float> sample =
        histograms(store, bins, graphs.first(std::min(max_sample, graphs.size())), task);

    AxesByFamily fitted;
    for (const auto& [family, cells] : family_cells(bins, store.fingerprint())) {
        Grid<float> values(sample.rows(), std::ssize(cells));
        as_matrix(values) = as_matrix(sample)(Eigen::placeholders::all, cells);
        const PrincipalAxes principal(values, FamilyAxes::count, false, task);

        const float variance = as_matrix(principal.project(values, task)).rowwise().squaredNorm().mean();
        const bool is_rounding = variance <= 1e-9F * as_matrix(values).rowwise().squaredNorm().mean();
        Grid<float> axes = principal.axes();
        as_matrix(axes) *= is_rounding ? 0 : 1 / std::sqrt(variance);
        fitted[family] = {principal.mean(), std::move(axes)};
    }
    return fitted;
}

HistogramSpace::HistogramSpace(const FingerprintStore& store, const Bins& bins, const AxesByFamily& axes)
    : store_(store), bins_(bins) {
    for (const auto& [family, cells] : family_cells(bins, store.fingerprint())) {
        require_fitting(axes.contains(family) && axes.at(family).mean.size() == cells.size(), "axes");
        families_.push_back({cells, axes.at(family).mean, axes.at(family).axes});
    }
    require_fitting(families_.size() == axes.size(), "axes");
}

Grid<float> HistogramSpace::place(const Grid<float>& histograms) const {
    Grid<float> points(histograms.rows(), width());
    Eigen::Index first = 0;
    for (const Family& family : families_) {
        RowMatrix<float> centred = as_matrix(histograms)(Eigen::placeholders::all, family.cells);
        centred.rowwise() -= Eigen::RowVectorXf::Map(family.mean.data(), centred.cols());
        as_matrix(points).middleCols(first, FamilyAxes::count).noalias() = centred * as_matrix(family.axes);
        first += FamilyAxes::count;
    }
    return points;
}

Grid<float> HistogramSpace::place(std::span<const int> graphs, const Task& task) const {
    Grid<float> points(std::ssize(graphs), width());
    for (std::int64_t first = 0; first < points.rows(); first += at_once) {
        task.report(message("Histograms"), static_cast<double>(first) / static_cast<double>(points.rows()));
        const auto some = graphs.subspan(first, std::min(at_once, points.rows() - first));
        std::ranges::copy(place(histograms(store_, bins_, some, task.quiet())).flat(),
                          points.row(first).begin());
    }
    return points;
}

Grid<float> HistogramSpace::kernel(const Grid<float>& rows, const Grid<float>& columns,
                                   std::span<const float> weights, const Task& task) const {
    Grid<float> values(rows.rows(), columns.rows(), 0);
    for (std::size_t family = 0; family < families_.size(); ++family) {
        const float curved = weights[2 * family];
        const float straight = weights[2 * family + 1];
        if (curved == 0 && straight == 0)
            continue;
        const auto others = of_family(columns, family);
        const Eigen::VectorXf squares = others.rowwise().squaredNorm();
        parallel_parts(
            rows.rows(), static_cast<int>((rows.rows() + 127) / 128), task, {},
            [&](int, std::int64_t begin, std::int64_t end) {
                const RowMatrix<float> own = of_family(rows, family).middleRows(begin, end - begin);
                const RowMatrix<float> inner = own * others.transpose();
                as_matrix(values).middleRows(begin, end - begin) +=
                    straight * inner + curved * gaussian(inner, own.rowwise().squaredNorm(), squares);
            });
    }
    return values;
}

Grid<float> HistogramSpace::gradients(const Grid<float>& histograms, const Grid<float>& points,
                                      std::span<const float> weights, std::span<const float> pulls) const {
    const Grid<float> placed = place(histograms);
    const auto pull = Eigen::RowVectorXf::Map(pulls.data(), points.rows());
    Grid<float> result(histograms.rows(), histograms.columns(), 0);
    for (std::size_t family = 0; family < families_.size(); ++family) {
        const RowMatrix<float> own = of_family(placed, family);
        const auto others = of_family(points, family);
        const RowMatrix<float> bells =
            gaussian(own * others.transpose(), own.rowwise().squaredNorm(), others.rowwise().squaredNorm()) *
            pull.asDiagonal();
        RowMatrix<float> slopes =
            weights[2 * family] * (bells * others - bells.rowwise().sum().asDiagonal() * own);
        slopes.rowwise() += weights[2 * family + 1] * (pull * others);
        as_matrix(result)(Eigen::placeholders::all, families_[family].cells) =
            (slopes * as_matrix(families_[family].axes).transpose()).eval();
    }
    return result;
}

} // namespace heatprint
