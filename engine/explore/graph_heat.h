#pragma once

#include "engine/explore/cohort.h"
#include "engine/spectral/chebyshev.h"
#include "engine/support/numbers.h"

#include <array>

namespace heatprint {

/// The times over which heat and waves are shown; heat's are spaced logarithmically.
Range shown_times(Diffusion diffusion);
double time_at(Diffusion diffusion, double fraction);
double fraction_at(Diffusion diffusion, double time);

/// Heat and waves on one graph. The work is done once, here; any time then costs a short sum.
class GraphHeat {
public:
    /// With no `sources`, the kernel's diagonal: what each node retains of its own heat.
    /// Otherwise the kernel applied to one unit shared among them.
    GraphHeat(const Graph& graph, std::span<const int> sources, const Task& task = {});

    /// A value for each node; `time` must be within shown_times.
    [[nodiscard]] std::vector<double> at(Diffusion diffusion, double time) const;
    /// The extremes of those values over all shown times.
    [[nodiscard]] Range range(Diffusion diffusion) const { return ranges_[static_cast<int>(diffusion)]; }
    /// Their mean over nodes at each of trace_times.
    [[nodiscard]] const std::vector<double>& trace(Diffusion diffusion) const {
        return traces_[static_cast<int>(diffusion)];
    }

private:
    Grid<double> moments_;
    std::array<Range, 2> ranges_;
    std::array<std::vector<double>, 2> traces_;
};

std::vector<double> trace_times(Diffusion diffusion);

/// The median trace of one group, and the band from its 10th to its 90th percentile.
struct TraceBand {
    std::vector<double> low;
    std::vector<double> median;
    std::vector<double> high;
};

/// For each group, from a sample of the visible graphs; empty for a group that it misses.
std::vector<TraceBand> trace_bands(const Cohort& cohort, Diffusion diffusion, const Task& task = {});
/// The mean of the groups' medians.
std::vector<double> common_trace(const std::vector<TraceBand>& bands);

} // namespace heatprint
