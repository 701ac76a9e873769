#include "engine/analysis/trace_comparison.h"

#include "engine/features/fingerprint/pooling.h"
#include "engine/spectral/trace.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace heatprint {

LowerBound::LowerBound(std::span<const double> times) {
    // Further out the weights would be denormal, which is slow.
    for (const double t : times)
        weights_.push_back(t > 0.03 && t < 30 ? static_cast<float>(std::exp(-2 * (t + 1 / t))) : 0);
}

double LowerBound::operator()(std::span<const float> first, std::span<const float> second) const {
    const auto array = [&](const float* values) { return Eigen::ArrayXf::Map(values, std::ssize(weights_)); };
    return (array(weights_.data()) * (array(first.data()) - array(second.data())).abs()).maxCoeff();
}

TraceComparison compare_traces(const Graph& first, const Graph& second, Diffusion diffusion,
                               Normalization normalization, const Task& task) {
    const auto traces_of = [&](Diffusion kind) {
        const FingerprintSpec spec = fingerprint_kind(kind == Diffusion::heat ? "heat" : "wave").defaults;
        const ChebyshevSeries series(
            kind, (kind == Diffusion::heat ? log_spaced : evenly_spaced)(spec.range, spec.points));
        return TraceComparison{series.times(),
                               {diffusion_trace(first, series, spec.spectrum, spec.ends, task),
                                diffusion_trace(second, series, spec.spectrum, spec.ends, task)}};
    };
    const TraceComparison heat = traces_of(Diffusion::heat);
    const auto rounded = [&](int which) {
        return std::vector<float>(heat.traces[which].values.begin(), heat.traces[which].values.end());
    };
    TraceComparison result = diffusion == Diffusion::heat ? heat : traces_of(diffusion);
    result.lower_bound = LowerBound(heat.times)(rounded(0), rounded(1));
    normalise(result.traces[0], std::max(1, first.size), result.times, diffusion == Diffusion::heat,
              normalization);
    normalise(result.traces[1], std::max(1, second.size), result.times, diffusion == Diffusion::heat,
              normalization);
    const auto gap = [&](int i) { return std::abs(result.traces[0].values[i] - result.traces[1].values[i]); };
    const auto points = indices(std::ssize(result.times));
    for (const int i : points)
        result.distance = std::hypot(result.distance, gap(i));
    result.widest_time = result.times[std::ranges::max(points, {}, gap)];
    return result;
}

} // namespace heatprint
