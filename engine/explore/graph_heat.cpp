#include "engine/explore/graph_heat.h"

#include "engine/fingerprint/pooling.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int trace_points = 96;
constexpr std::int64_t most_band_nodes = 60'000;

FingerprintSpec defaults_of(Diffusion diffusion) {
    return (diffusion == Diffusion::heat ? heat_kind() : wave_kind()).defaults;
}

} // namespace

Range shown_times(Diffusion diffusion) {
    return defaults_of(diffusion).range;
}

double time_at(Diffusion diffusion, double fraction) {
    const Range times = shown_times(diffusion);
    return diffusion == Diffusion::heat ? times.low * std::pow(times.high / times.low, fraction)
                                        : times.at(fraction);
}

double fraction_at(Diffusion diffusion, double time) {
    const Range times = shown_times(diffusion);
    return std::clamp(diffusion == Diffusion::heat
                          ? std::log(time / times.low) / std::log(times.high / times.low)
                          : (time - times.low) / times.length(),
                      0.0, 1.0);
}

std::vector<double> trace_times(Diffusion diffusion) {
    return (diffusion == Diffusion::heat ? log_spaced : evenly_spaced)(shown_times(diffusion), trace_points);
}

GraphHeat::GraphHeat(const Graph& graph, std::span<const int> sources, const Task& task) {
    const std::array series{ChebyshevSeries(Diffusion::heat, trace_times(Diffusion::heat)),
                            ChebyshevSeries(Diffusion::wave, trace_times(Diffusion::wave))};
    const int terms = std::max(series[0].terms(), series[1].terms());
    std::vector<double> signal(graph.size, 0);
    for (const int source : sources)
        signal[source] = 1 / static_cast<double>(sources.size());
    moments_ =
        sources.empty() ? diagonal_moments(graph, terms, task) : signal_moments(graph, signal, terms, task);

    static_assert(trace_points % 8 == 0, "evaluate() must add no padding to the range");
    for (std::size_t kind = 0; kind < series.size(); ++kind) {
        const Grid<double> values = series[kind].evaluate(moments_);
        ranges_[kind] = range_of(values.flat());
        traces_[kind].assign(trace_points, 0);
        for (int v = 0; v < graph.size; ++v)
            for (int point = 0; point < trace_points; ++point)
                traces_[kind][point] += values(v, point) / graph.size;
    }
}

std::vector<double> GraphHeat::at(Diffusion diffusion, double time) const {
    return ChebyshevSeries(diffusion, std::array{time}).evaluate(moments_).column(0);
}

std::vector<TraceBand> trace_bands(const Cohort& cohort, Diffusion diffusion, const Task& task) {
    if (cohort.collection->size() < 2)
        return {};
    FingerprintSpec spec = defaults_of(diffusion);
    spec.points = trace_points;
    const auto graphs = leading_graphs(*cohort.collection, cohort.visible, most_band_nodes);
    const Grid<float> all =
        traces(*make_fingerprint(cohort.collection, spec, {}), graphs, Normalization::empty, task);
    std::vector<TraceBand> bands(cohort.groups.categories.size());
    for (int point = 0; point < trace_points; ++point) {
        std::vector<std::vector<float>> values(bands.size());
        for (std::int64_t i = 0; i < all.rows(); ++i)
            values[std::lround(cohort.groups.values[graphs[i]])].push_back(all(i, point));
        for (std::size_t group = 0; group < bands.size(); ++group) {
            if (values[group].empty())
                continue;
            std::ranges::sort(values[group]);
            bands[group].low.push_back(quantile(values[group], 0.1));
            bands[group].median.push_back(quantile(values[group], 0.5));
            bands[group].high.push_back(quantile(values[group], 0.9));
        }
    }
    return bands;
}

std::vector<double> common_trace(const std::vector<TraceBand>& bands) {
    const auto groups = static_cast<double>(
        std::ranges::count_if(bands, [](const TraceBand& band) { return !band.median.empty(); }));
    std::vector<double> mean(trace_points, 0);
    for (const TraceBand& band : bands)
        for (std::size_t point = 0; point < band.median.size(); ++point)
            mean[point] += band.median[point] / groups;
    return mean;
}

} // namespace heatprint
