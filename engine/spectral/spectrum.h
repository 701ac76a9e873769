#pragma once

#include "engine/graph/collection.h"
#include "engine/support/names.h"

#include <array>

namespace heatprint {

/// How heat and waves are computed. The last two give traces only, and no values at nodes.
enum class Spectrum : std::uint8_t { automatic, exact, estimate, interpolate, taylor };
template <>
inline constexpr std::array spellings<Spectrum>{"auto", "exact", "estimate", "interpolate", "taylor"};

/// The eigenvalues that `interpolate` takes from each end.
constexpr int default_ends = 150;

/// Whether a component is solved exactly, which costs nodes × edges, or from random probes. If it
/// holds for a graph, it holds for all its components.
inline bool is_solved_exactly(const Graph& graph, Spectrum spectrum) {
    if (spectrum == Spectrum::estimate)
        return graph.size <= 256;
    return spectrum == Spectrum::exact || graph.size <= 2000 ||
           std::int64_t{graph.size} * (graph.size + 2 * graph.edge_count()) <= 400'000'000;
}

/// Numbers with the error of each; `errors` is empty if they are exact.
struct Approximate {
    std::vector<double> values;
    std::vector<double> errors;
};

} // namespace heatprint
