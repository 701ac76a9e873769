#pragma once

#include "engine/graph/collection.h"
#include "engine/support/task.h"

namespace heatprint {

/// The iterative solver holds a few hundred vectors, which past this many nodes is gigabytes.
constexpr int max_eigenvalue_nodes = 200'000;

/// Eigenvalues of the normalised Laplacian, each list ascending and with repeats.
struct SpectrumEnds {
    std::vector<double> lowest; ///< Without the zeros.
    std::vector<double> highest;
    int zeros = 0; ///< One for each component.
};

/// So many eigenvalues from each end, or all there are. Throws if the solver does not converge within
/// `most_rounds`.
SpectrumEnds extreme_eigenvalues(const Graph& graph, int lowest, int highest, const Task& task = {},
                                 int most_rounds = 60);

} // namespace heatprint
