#pragma once

#include "engine/features/histogram/spec.h"
#include "engine/graph/collection.h"
#include "engine/support/grid.h"

#include <cmath>

namespace heatprint::test {

// The definitions with dense matrices and eigenvectors, sharing no code with the engine.

std::vector<double> dense_spectrum(const Graph& graph);
/// With the default parameters: a row for each node.
Grid<double> dense_fingerprint(const std::string& name, const Graph& graph);
/// "fgsd", "sf" or "netsimile", with the default parameters.
std::vector<double> dense_descriptor(const std::string& name, const Graph& graph);
/// Σ exp(−tλ), or for a wave Σ cos(tλ), at each time.
std::vector<double> spectrum_trace(std::span<const double> eigenvalues, std::span<const double> times,
                                   bool is_heat = true);
/// The closed forms for cycle_graph and torus_graph.
std::vector<double> cycle_spectrum(int nodes);
std::vector<double> torus_spectrum(int side);
/// Column `source` of exp(−tL).
std::vector<double> dense_heat_from(const Graph& graph, int source, double time);
double kernel_value(Kernel kernel, double u);

/// The largest difference, relative to the expected value or absolute below 1; infinite for NaN or other
/// lengths.
template <class Actual, class Expected>
double worst_error(const Actual& actual, const Expected& expected) {
    double worst = std::size(actual) == std::size(expected) ? 0 : HUGE_VAL;
    for (std::size_t i = 0; i < std::size(expected) && worst < HUGE_VAL; ++i) {
        const double error = std::abs(actual[i] - expected[i]) / std::max<double>(1, std::abs(expected[i]));
        worst = std::isnan(error) ? HUGE_VAL : std::max(worst, error);
    }
    return worst;
}

} // namespace heatprint::test
