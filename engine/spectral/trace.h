#pragma once

#include "engine/spectral/chebyshev.h"
#include "engine/spectral/spectrum.h"

#include <algorithm>

namespace heatprint {

/// The trace of exp(−tL) or cos(tL) at the series' times. The errors of an estimate are standard
/// errors; those of interpolation from `ends` eigenvalues, and of Taylor's series, are bounds.
Approximate diffusion_trace(const Graph& graph, const ChebyshevSeries& series,
                            Spectrum spectrum = Spectrum::automatic, int ends = default_ends,
                            const Task& task = {});

/// What kind of approximation an inexact trace is.
Message approximation_name(Spectrum spectrum);
Message error_name(Spectrum spectrum);

/// The largest error relative to the trace: at the same time, or for a wave at its peak.
template <class Numbers>
double relative_error(const Numbers& values, const Numbers& errors, bool is_heat) {
    double worst = 0;
    for (std::size_t i = 0; i < errors.size(); ++i)
        if (errors[i] > 0)
            worst =
                std::max<double>(worst, errors[i] / std::abs(is_heat ? values[i] : std::ranges::max(values)));
    return worst;
}

} // namespace heatprint
