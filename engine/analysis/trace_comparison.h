#pragma once

#include "engine/features/fingerprint/spec.h"
#include "engine/spectral/chebyshev.h"

#include <array>

namespace heatprint {

/// NetLSD's lower bound on the spectral Gromov–Wasserstein distance: the largest
/// exp(−2(t + 1/t))·|h(t) − h′(t)| over the times, for heat traces that are not normalised.
class LowerBound {
public:
    explicit LowerBound(std::span<const double> times);
    double operator()(std::span<const float> first, std::span<const float> second) const;

private:
    std::vector<float> weights_;
};

struct TraceComparison {
    std::vector<double> times;
    std::array<Approximate, 2> traces; ///< Normalised.
    double distance = 0;
    double widest_time = 0; ///< Where the traces differ most.
    double lower_bound = 0; ///< Always from heat.
};

/// At the 250 usual times.
TraceComparison compare_traces(const Graph& first, const Graph& second, Diffusion diffusion,
                               Normalization normalization, const Task& task = {});

} // namespace heatprint
