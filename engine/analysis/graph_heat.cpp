#include "engine/analysis/graph_heat.h"

#include "engine/features/fingerprint/pooling.h"
#include "engine/spectral/trace.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace heatprint {
namespace {

constexpr int trace_points = 96;
constexpr std::int64_t max_band_nodes = 60'000;

FingerprintSpec defaults_of(Diffusion diffusion) {
    return fingerprint_kind(diffusion == Diffusion::heat ? "heat" : "wave").defaults;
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

GraphHeat::GraphHeat(const Graph& graph, Diffusion diffusion, std::span<const int> sources, Spectrum spectrum,
                     const Task& task)
    : diffusion_(diffusion), is_diagonal_(sources.empty()) {
    const ChebyshevSeries series(diffusion, trace_times(diffusion));
    if (sources.empty()) {
        solver_ = std::make_shared<DiagonalSolver>(
            graph, series, spectrum > Spectrum::estimate ? Spectrum::automatic : spectrum, task);
    } else {
        std::vector<double> signal(graph.size, 0);
        for (const int source : sources)
            signal[source] = 1 / static_cast<double>(sources.size());
        curves_.moments = std::move(signal_moments(graph, {&signal, 1}, series.terms(), task).front());
    }
    conclude(task);
}

GraphHeat GraphHeat::refined(const Task& task) const {
    // Small graphs take several rounds at once, or their pictures would only flicker.
    for (int round = 0; round < std::max(2, 400'000 / curves_.size()) && !solver_->is_finished(); ++round)
        solver_->refine(task);
    GraphHeat better(diffusion_, solver_);
    better.conclude(task);
    return better;
}

void GraphHeat::conclude(const Task& task) {
    if (solver_)
        curves_ = solver_->curves();
    if (solver_ && solver_->is_finished())
        solver_.reset();
    const int count = curves_.size() > large_graph_nodes ? 8 : trace_points;
    const ChebyshevSeries series(diffusion_, (diffusion_ == Diffusion::heat ? log_spaced : evenly_spaced)(
                                                 shown_times(diffusion_), count));
    range_ = curves_.size() > 0 ? Range{HUGE_VAL, -HUGE_VAL} : Range{0, 0};
    std::mutex mutex;
    for_tiles(
        curves_.size(), [&](std::span<const int> nodes) { return curves_.at(series, nodes); }, task,
        [&](std::span<const int>, const Grid<float>& values) {
            const Range own = range_of(values.flat());
            const std::scoped_lock lock(mutex);
            range_ = range_.joined(own);
        });
}

std::vector<double> GraphHeat::at(double time) const {
    const ChebyshevSeries series(diffusion_, {time});
    std::vector<double> result(curves_.size());
    for_tiles(
        curves_.size(), [&](std::span<const int> nodes) { return curves_.at(series, nodes); }, {},
        [&](std::span<const int> nodes, const Grid<float>& values) {
            std::ranges::copy(values.flat(), &result[nodes.front()]);
        });
    return result;
}

Approximate shown_trace(const Graph& graph, Diffusion diffusion, const FingerprintSpec& spec,
                        Normalization normalization, const Task& task) {
    const ChebyshevSeries series(diffusion, trace_times(diffusion));
    Approximate trace = diffusion_trace(graph, series, spec.spectrum, spec.ends, task);
    normalise(trace, std::max(1, graph.size), series.times(), diffusion == Diffusion::heat, normalization);
    return trace;
}

std::vector<TraceBand> trace_bands(const Cohort& cohort, Diffusion diffusion, Normalization normalization,
                                   const Task& task) {
    if (cohort.collection->size() < 2 || cohort.collection->has_large_graph())
        return {};
    FingerprintSpec spec = defaults_of(diffusion);
    spec.points = trace_points;
    const auto graphs = leading_graphs(*cohort.collection, cohort.visible, max_band_nodes);
    const Grid<float> all =
        traces(*make_fingerprint(cohort.collection, spec, {}), graphs, normalization, task);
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
