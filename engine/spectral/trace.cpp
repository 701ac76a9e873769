#include "engine/spectral/trace.h"

#include "engine/graph/components.h"
#include "engine/graph/structure.h"
#include "engine/spectral/eigenvalues.h"
#include "engine/spectral/prober.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

/// Probing ends at these standard errors, relative to the trace: at each time, and in the L2 norm.
constexpr double point_tolerance = 0.005;
constexpr double norm_tolerance = 3e-4;
constexpr int most_probes = 1024;

void add_to(std::vector<double>& sum, const std::vector<double>& values) {
    std::ranges::transform(sum, values, sum.begin(), std::plus());
}

Approximate mean_of_probes(const std::vector<std::vector<double>>& by_time,
                           const std::vector<double>& known) {
    Approximate trace;
    for (std::size_t i = 0; i < known.size(); ++i) {
        const Spread spread = spread_of(by_time[i]);
        trace.values.push_back(known[i] + spread.mean);
        trace.errors.push_back(spread.deviation / std::sqrt(by_time[i].size() - 1));
    }
    return trace;
}

/// By what factor the variance is too large: in the norm, and at the worst time.
struct Excess {
    double norm = 0;
    double point = 0;
    std::size_t worst_time = 0;
};

/// A wave's trace crosses zero, so it has no relative error at a single time.
Excess excess_variance(const Approximate& trace, Diffusion diffusion, const std::vector<double>& beside) {
    std::vector<double> whole = trace.values;
    add_to(whole, beside);
    const auto squares = [](const std::vector<double>& v) {
        return std::inner_product(v.begin(), v.end(), v.begin(), 0.0);
    };
    Excess excess{.norm = squares(trace.errors) / squares(whole) / std::pow(norm_tolerance, 2)};
    for (std::size_t i = 0; diffusion == Diffusion::heat && i < whole.size(); ++i)
        if (const double own = std::pow(trace.errors[i] / whole[i] / point_tolerance, 2); own > excess.point)
            excess = {excess.norm, own, i};
    return excess;
}

/// Adds probes while few more are needed, and otherwise doubles the deflated directions and starts
/// over. `beside` is a part of the trace that is known to come from elsewhere.
Approximate estimate_trace(const Graph& connected, const ChebyshevSeries& series,
                           const std::vector<double>& beside, const Task& task) {
    const auto& times = series.times();
    Prober prober(connected);
    std::vector known(times.size(), 1.0);
    std::vector<std::vector<double>> by_time(times.size());
    while (true) {
        const Grid<double> values =
            series.evaluate(prober.moments(prober.draw(), series.terms(), task), indices(Prober::width));
        for (std::int64_t i = 0; i < std::ssize(times); ++i)
            std::ranges::copy(values.column(i), std::back_inserter(by_time[i]));
        Approximate trace = mean_of_probes(by_time, known);
        const Excess excess = excess_variance(trace, series.diffusion(), beside);
        const double worst = std::max(excess.norm, excess.point);
        const auto probes = static_cast<double>(by_time.front().size());
        if (!(worst > 1) || probes >= most_probes)
            return trace;
        task.report(message("Estimating the trace"), 1 / worst);
        const int growth = std::max(Prober::width, prober.rank());
        // The probes that are still to come for the norm's sake may well do for every time.
        const bool probes_will_do = excess.point <= std::min(excess.norm, most_probes / probes);
        if (probes_will_do || !prober.can_deflate() || probes * (excess.point - 1) < 8 * growth)
            continue;
        for (int added = 0; added < growth && prober.can_deflate(); added += Prober::width)
            add_to(known, series.total(prober.moments(prober.deflate(2 * times[excess.worst_time], task),
                                                      series.terms(), task)));
        by_time.assign(times.size(), {});
    }
}

Approximate trace_by_components(const Graph& graph, const ChebyshevSeries& series, Spectrum spectrum,
                                const Task& task) {
    const Collection parts = split_components(graph).parts;
    Approximate trace{std::vector(series.times().size(), 0.0)};
    std::vector<Graph> estimated;
    for (int part = 0; part < parts.size(); ++part) {
        if (is_solved_exactly(parts.graph(part), spectrum))
            add_to(trace.values, series.total(diagonal_moments(parts.graph(part), series.terms(), task)));
        else
            estimated.push_back(parts.graph(part));
    }
    std::vector<double> beside = trace.values;
    for (double& value : beside)
        value /= static_cast<double>(std::max<std::size_t>(1, estimated.size()));
    for (const Graph& part : estimated) {
        const Approximate own = estimate_trace(part, series, beside, task);
        add_to(trace.values, own.values);
        trace.errors.resize(trace.values.size(), 0);
        std::ranges::transform(trace.errors, own.errors, trace.errors.begin(),
                               [](double a, double b) { return std::hypot(a, b); });
    }
    return trace;
}

/// With n′ nodes that have an edge, tr L = n′, tr L² = n′ + tr N² and tr L³ = n′ + 3 tr N² − tr N³.
/// Eigenvalues are at most 2, so the remainder is at most t⁴ · 2 tr L³ / 24.
Approximate taylor_trace(const Graph& graph, const ChebyshevSeries& series, const Task& task) {
    const auto d = strengths(graph);
    std::vector<double> weight_to(graph.size, 0);
    double linked = 0;
    double squares = 0;
    double cubes = 0;
    for (int v = 0; v < graph.size; ++v) {
        task.check();
        linked += graph.degree(v) > 0 ? 1 : 0;
        for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
            weight_to[graph.targets[slot]] = graph.weight(slot) / d[graph.targets[slot]];
        for (const int u : graph.neighbours(v)) {
            if (std::pair(graph.degree(u), u) > std::pair(graph.degree(v), v))
                continue;
            squares += 2 * weight_to[u] * weight_to[u] * d[u] / d[v];
            for (std::int64_t slot = graph.offsets[u]; slot < graph.offsets[u + 1]; ++slot)
                cubes += 2 * weight_to[u] * graph.weight(slot) * weight_to[graph.targets[slot]] / d[v];
        }
        for (const int u : graph.neighbours(v))
            weight_to[u] = 0;
    }
    const double second = linked + squares;
    const double third = linked + 3 * squares - cubes;
    Approximate trace;
    for (const double t : series.times()) {
        trace.values.push_back(graph.size + (series.diffusion() == Diffusion::heat
                                                 ? t * t / 2 * second - t * linked - t * t * t / 6 * third
                                                 : -t * t / 2 * second));
        trace.errors.push_back(std::pow(t, 4) * third / 12);
    }
    return trace;
}

/// The eigenvalues between the two ends are spaced evenly. The true ones could lie anywhere there.
Approximate interpolated_trace(const Graph& graph, const ChebyshevSeries& series, int ends,
                               const Task& task) {
    const int middle = graph.size - 2 * ends;
    if (middle <= 0)
        return diffusion_trace(graph, series, Spectrum::exact, ends, task);
    auto [lowest, highest, zeros] = extreme_eigenvalues(graph, ends, ends, task);
    lowest.insert(lowest.begin(), zeros, 0);
    lowest.resize(ends);
    const auto joined = evenly_spaced({lowest.back(), highest.front()}, middle + 2);
    Approximate trace;
    for (const double t : series.times()) {
        const auto sum = [&](std::span<const double> eigenvalues) {
            return std::transform_reduce(eigenvalues.begin(), eigenvalues.end(), 0.0, std::plus(),
                                         [&](double own) { return response(series.diffusion(), t, own); });
        };
        const double between = sum(std::span(joined).subspan(1, middle));
        const Range possible = series.diffusion() == Diffusion::heat
                                   ? Range{std::exp(-t * joined.back()), std::exp(-t * joined.front())}
                                   : Range{-1, 1};
        trace.values.push_back(sum(lowest) + between + sum(highest));
        trace.errors.push_back(std::max(middle * possible.high - between, between - middle * possible.low));
    }
    return trace;
}

} // namespace

Approximate diffusion_trace(const Graph& graph, const ChebyshevSeries& series, Spectrum spectrum, int ends,
                            const Task& task) {
    if (spectrum == Spectrum::taylor)
        return taylor_trace(graph, series, task);
    if (spectrum == Spectrum::interpolate)
        return interpolated_trace(graph, series, ends, task);
    if (is_solved_exactly(graph, spectrum == Spectrum::exact ? Spectrum::automatic : spectrum))
        return {series.total(diagonal_moments(graph, series.terms(), task))};
    return trace_by_components(graph, series, spectrum, task);
}

Message error_name(Spectrum spectrum) {
    return spectrum > Spectrum::estimate ? message("error bound") : message("standard error");
}

Message approximation_name(Spectrum spectrum) {
    return spectrum == Spectrum::taylor        ? message("Taylor's series, which holds only for small t")
           : spectrum == Spectrum::interpolate ? message("interpolated between the ends of the spectrum")
                                               : message("estimated from random probes");
}

} // namespace heatprint
