#pragma once

#include "engine/analysis/cohort.h"
#include "engine/features/fingerprint/spec.h"
#include "engine/spectral/diagonal.h"

namespace heatprint {

/// The times over which heat and waves are shown; heat's are spaced logarithmically.
Range shown_times(Diffusion diffusion);
double time_at(Diffusion diffusion, double fraction);
double fraction_at(Diffusion diffusion, double time);
std::vector<double> trace_times(Diffusion diffusion);

/// Heat or a wave on one graph. The work is done once, here; any time then costs a short sum.
class GraphHeat {
public:
    /// With no `sources`, the kernel's diagonal: what each node retains of its own heat.
    /// Otherwise the kernel applied to one unit shared among them.
    GraphHeat(const Graph& graph, Diffusion diffusion, std::span<const int> sources,
              Spectrum spectrum = Spectrum::automatic, const Task& task = {});

    /// A value for each node; `time` must be within shown_times.
    [[nodiscard]] std::vector<double> at(double time) const;
    /// The extremes of those values over all shown times.
    [[nodiscard]] Range range() const { return range_; }
    [[nodiscard]] bool is_diagonal() const { return is_diagonal_; }
    /// As in NodeCurves.
    [[nodiscard]] double error() const { return curves_.error; }

    /// The diagonal of a large graph begins rough. Each refined() is better, and takes the place
    /// of the one before, which must not be refined again.
    [[nodiscard]] bool can_refine() const { return solver_ != nullptr; }
    [[nodiscard]] GraphHeat refined(const Task& task = {}) const;

private:
    GraphHeat(Diffusion diffusion, std::shared_ptr<DiagonalSolver> solver)
        : diffusion_(diffusion), solver_(std::move(solver)) {}
    void conclude(const Task& task);

    Diffusion diffusion_;
    bool is_diagonal_ = true;
    std::shared_ptr<DiagonalSolver> solver_;
    NodeCurves curves_;
    Range range_;
};

/// One graph's trace at trace_times, with the `spec`'s spectrum.
Approximate shown_trace(const Graph& graph, Diffusion diffusion, const FingerprintSpec& spec,
                        Normalization normalization, const Task& task = {});

/// The median trace of one group, and the band from its 10th to its 90th percentile.
struct TraceBand {
    std::vector<double> low;
    std::vector<double> median;
    std::vector<double> high;
};

/// For each group, from a sample of the visible graphs; empty for a group that it misses.
std::vector<TraceBand> trace_bands(const Cohort& cohort, Diffusion diffusion,
                                   Normalization normalization = Normalization::empty, const Task& task = {});

/// The mean of the groups' medians.
std::vector<double> common_trace(const std::vector<TraceBand>& bands);

} // namespace heatprint
