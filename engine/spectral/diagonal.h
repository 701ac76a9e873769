#pragma once

#include "engine/spectral/node_curves.h"
#include "engine/spectral/spectrum.h"

#include <memory>

namespace heatprint {

/// The diagonal of exp(−tL) or cos(tL), component by component: exact for small ones, and for
/// large ones estimated from ever more probes.
class DiagonalSolver {
public:
    /// Ends with a first, rough answer. `spectrum` is auto, exact or estimate.
    DiagonalSolver(const Graph& graph, const ChebyshevSeries& series, Spectrum spectrum, const Task& task);
    ~DiagonalSolver();
    DiagonalSolver(const DiagonalSolver&) = delete;
    DiagonalSolver& operator=(const DiagonalSolver&) = delete;

    [[nodiscard]] bool is_finished() const;
    /// One more block of probes. If it is stopped, the solver is of no further use.
    void refine(const Task& task);
    [[nodiscard]] NodeCurves curves() const;

private:
    class Estimate;

    NodeCurves exact_;
    std::vector<Estimate> estimates_;
};

/// The same, refined to the end.
NodeCurves diagonal_curves(const Graph& graph, const ChebyshevSeries& series, Spectrum spectrum,
                           const Task& task = {});

} // namespace heatprint
