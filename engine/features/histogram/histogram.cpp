#include "engine/features/histogram/histogram.h"

#include "engine/features/histogram/counter.h"
#include "engine/features/histogram/kernels.h"

#include <Eigen/Core>

#include <algorithm>

namespace heatprint {
namespace {

using Cells = Eigen::Array<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using PointRow = Eigen::Array<float, 1, Eigen::Dynamic>;

PointRow inverse_totals(const Eigen::Ref<const Cells>& counts) {
    const PointRow totals = counts.colwise().sum();
    return (totals.abs() > least_unit_total).select(totals.inverse(), 0);
}

} // namespace

void apply_scaling(const ChannelBins& bins, std::span<float> counts) {
    auto cells = Cells::Map(counts.data(), bins.count(), bins.points());
    if (bins.scaling == Scaling::unit)
        cells.rowwise() *= inverse_totals(cells);
    else if (bins.scaling == Scaling::log)
        cells = cells.sign() * cells.abs().log1p();
}

void unscale_gradient(const ChannelBins& bins, std::span<const float> counts, std::span<float> gradient) {
    const auto cells = Cells::Map(counts.data(), bins.count(), bins.points());
    auto slopes = Cells::Map(gradient.data(), bins.count(), bins.points());
    if (bins.scaling == Scaling::unit) {
        const PointRow inverse = inverse_totals(cells);
        const PointRow through_total = (slopes * cells).colwise().sum() * inverse;
        slopes = (slopes.rowwise() - through_total).rowwise() * inverse;
    } else if (bins.scaling == Scaling::log) {
        slopes /= 1 + cells.abs();
    }
}

void fill_counts(std::span<const ChannelBins> channels, const Grid<float>& nodes,
                 std::span<float> histogram) {
    const std::size_t stride = histogram.size() / channels.size();
    for (std::size_t c = 0; c < channels.size(); ++c)
        count_nodes(channels[c], nodes, histogram.subspan(c * stride, stride));
}

void apply_scaling(const Bins& bins, std::span<float> histogram) {
    for (std::size_t c = 0; c < bins.channels.size(); ++c)
        apply_scaling(bins.channels[c], bins.part(histogram, c));
}

Grid<float> histograms(const FingerprintStore& store, const Bins& bins, std::span<const int> graphs,
                       const Task& task) {
    return histograms(Counter(store), bins, graphs, task);
}

Grid<float> histograms(const Counter& counter, const Bins& bins, std::span<const int> graphs,
                       const Task& task) {
    Grid<float> result(std::ssize(graphs), bins.cells());
    for_each_graph(counter.store().collection(), graphs, task, message("Histograms"),
                   [&](std::int64_t i, const Task& inner) {
                       counter.fill(bins.channels, graphs[i], result.row(i), inner);
                       apply_scaling(bins, result.row(i));
                   });
    return result;
}

std::vector<float> node_positions(const ChannelBins& bins, std::vector<float> values, std::int64_t point) {
    for (float& value : values)
        value = bins.position(point, value);
    return values;
}

// The histogram of a single node whose points are the positions, each with the same bins.
Grid<float> bin_weights(const ChannelBins& bins, std::int64_t point, std::span<const float> positions,
                        bool clamped) {
    const std::int64_t count = std::ssize(positions);
    ChannelBins column{.kernel = bins.kernel,
                       .centres = {bins.count(), count},
                       .widths = {bins.count(), count},
                       .low = std::vector(count, bins.low[point]),
                       .high = std::vector(count, bins.high[point]),
                       .clamps = bins.clamps && clamped};
    for (std::int64_t bin = 0; bin < bins.count(); ++bin) {
        std::ranges::fill(column.centres.row(bin), bins.centres(bin, point));
        std::ranges::fill(column.widths.row(bin), bins.widths(bin, point));
    }
    Grid<float> node(1, count);
    std::ranges::copy(positions, node.data());
    Grid<float> weights(bins.count(), count);
    count_nodes(column, node, weights.flat());
    return weights;
}

} // namespace heatprint
