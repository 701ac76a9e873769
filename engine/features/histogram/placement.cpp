#include "engine/features/histogram/placement.h"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::int64_t max_fitted_values = 1 << 26;

bool is_constant(Range range) {
    return range.length() <= 4 * tie_tolerance(std::max(std::abs(range.low), std::abs(range.high)));
}

/// A constant column's value lies inside a bin of this range, clear of its edges for any usual count.
Range fixed_range(double value) {
    const double size = std::max(1.0, std::abs(value));
    return {value - 0.47 * size, value + 0.53 * size};
}

PointFit fit_column(std::span<float> column, const ChannelSpec& spec) {
    hwy::VQSort(column.data(), column.size(), hwy::SortAscending());
    if (spec.placement == Placement::quantile)
        return {.range = {0, 1}, .ranks = RankMap::fit(column)};
    const double tail = spec.placement == Placement::uniform ? 0.005 : 0;
    const Range range{quantile(column, tail), quantile(column, 1 - tail)};
    if (is_constant(range))
        return {.range = fixed_range(range.at(0.5))};
    return {.range = range,
            .mixture = spec.placement == Placement::mixture ? fit_mixture(column, spec.bins)
                                                            : std::vector<Component>()};
}

/// Points × nodes.
Grid<float> gather_columns(std::span<const NodeValues> sample, int channel, std::int64_t points,
                           const Task& task) {
    std::vector<std::int64_t> first{0};
    for (const NodeValues& values : sample)
        first.push_back(first.back() + values->rows());
    Grid<float> columns(points, first.back());
    parallel_for(std::ssize(sample), task, {}, [&](std::int64_t graph) {
        const Grid<float>& values = *sample[graph];
        for (std::int64_t point = 0; point < points; ++point)
            for (std::int64_t v = 0; v < values.rows(); ++v)
                columns(point, first[graph] + v) = values(v, channel * points + point);
    });
    return columns;
}

Component place_bin(const PointFit& fit, const ChannelSpec& spec, int bin) {
    if (!fit.mixture.empty())
        return {fit.mixture[bin].mean, spec.width * fit.mixture[bin].deviation};
    const bool tiles = spec.kernel == Kernel::rectangular || spec.bins == 1;
    const double spacing = fit.range.length() / (tiles ? spec.bins : spec.bins - 1);
    return {fit.range.low + (tiles ? bin + 0.5 : bin) * spacing, spec.width * spacing};
}

} // namespace

bool needs_data(const ChannelSpec& spec, const Channel& channel) {
    return spec.placement != Placement::uniform || (!spec.range && !channel.bounds);
}

bool fits_bins(const HistogramSpec& spec, const Fingerprint& fingerprint) {
    return std::ranges::any_of(fingerprint.channels(), [&](const Channel& channel) {
        return spec.of(channel.key).enabled && needs_data(spec.of(channel.key), channel);
    });
}

std::vector<NodeValues> sample_nodes(const FingerprintStore& store, std::span<const int> graphs,
                                     std::int64_t max_values, const Task& task) {
    const auto order = shuffled({graphs.begin(), graphs.end()}, 0);
    const auto chosen = leading_graphs(store.collection(), order, max_values / store.fingerprint().width(),
                                       FingerprintStore::sampled_nodes);
    std::vector<NodeValues> sample(chosen.size());
    for_each_graph(store.collection(), chosen, task, message("Fingerprints"),
                   [&](std::int64_t i, const Task& inner) { sample[i] = store.sample(chosen[i], inner); });
    return sample;
}

std::vector<PointFit> fit_points(const Fingerprint& fingerprint, int channel, const ChannelSpec& spec,
                                 std::span<const NodeValues> sample, const Task& task) {
    const Channel& about = fingerprint.channels()[channel];
    std::vector<PointFit> fits(fingerprint.points());
    if (!needs_data(spec, about)) {
        std::ranges::fill(fits, PointFit{.range = spec.range.value_or(about.bounds.value_or(Range()))});
        return fits;
    }
    Grid<float> columns = gather_columns(sample, channel, fingerprint.points(), task);
    if (spec.shared)
        std::ranges::fill(fits, fit_column(columns.flat(), spec));
    else
        parallel_for(columns.rows(), task, {},
                     [&](std::int64_t point) { fits[point] = fit_column(columns.row(point), spec); });
    return fits;
}

ChannelBins place_bins(int channel, const ChannelSpec& spec, const std::vector<PointFit>& fits) {
    ChannelBins bins{.channel = channel,
                     .kernel = spec.kernel,
                     .scaling = spec.scaling,
                     .centres = {spec.bins, std::ssize(fits)},
                     .widths = {spec.bins, std::ssize(fits)},
                     .clamps = spec.placement == Placement::uniform};
    for (int point = 0; point < std::ssize(fits); ++point) {
        const PointFit& fit = fits[point];
        bins.low.push_back(static_cast<float>(fit.range.low));
        bins.high.push_back(static_cast<float>(fit.range.high));
        if (spec.placement == Placement::quantile)
            bins.ranks.push_back(fit.ranks);
        const auto put = [&](int bin, Component where) {
            bins.centres(bin, point) = static_cast<float>(where.mean);
            bins.widths(bin, point) = static_cast<float>(where.deviation);
        };
        for (int bin = 0; bin < spec.bins; ++bin)
            put(bin, place_bin(fit, spec, bin));
        for (const PlacedBin& placed : spec.placed)
            if (placed.bin < spec.bins && placed.point.value_or(point) == point)
                put(placed.bin, {placed.centre, placed.width});
    }
    return bins;
}

Bins fit_bins(const FingerprintStore& store, const HistogramSpec& spec, std::span<const int> graphs,
              const Task& task) {
    const auto& channels = store.fingerprint().channels();
    Bins bins;
    std::vector<NodeValues> sample;
    for (int c = 0; c < std::ssize(channels); ++c) {
        const ChannelSpec& own = spec.of(channels[c].key);
        if (!own.enabled)
            continue;
        if (needs_data(own, channels[c])) {
            if (sample.empty())
                sample = sample_nodes(store, graphs, max_fitted_values, task);
            task.report(message("Placing bins"), c / static_cast<double>(channels.size()));
        }
        bins.channels.push_back(place_bins(c, own, fit_points(store.fingerprint(), c, own, sample, task)));
    }
    if (bins.channels.empty())
        throw Error(message("every channel is switched off"));
    return bins;
}

} // namespace heatprint
