#pragma once

#include "engine/graph/collection.h"
#include "engine/spectral/sparse_matrix.h"

namespace heatprint {

/// Twins have the same neighbours, each other apart: the leaves of a hub, or the authors of one paper.
/// A class of s twins gives N = D^(−1/2) A D^(−1/2) the eigenvalue μ = −1/d if they are joined and 0 if
/// not, s − 1 times over. The rest of the spectrum is that of a matrix Q with a row for each class, and
/// f(N)ᵥᵥ = f(Q)ᵢᵢ / s + (1 − 1/s) f(μ).
struct TwinQuotient {
    SparseMatrix matrix;
    std::vector<int> class_of; ///< For each node.
    std::vector<int> sizes;
    std::vector<double> inner_eigenvalues;
};

/// For a graph without weights.
TwinQuotient merge_twins(const Graph& graph);

} // namespace heatprint
