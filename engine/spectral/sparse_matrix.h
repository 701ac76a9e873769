#pragma once

#include "engine/graph/collection.h"
#include "engine/support/grid.h"

namespace heatprint {

struct SparseMatrix {
    struct Entry {
        std::int64_t column;
        double value;
    };

    std::vector<std::int64_t> offsets{0};
    std::vector<Entry> entries;

    [[nodiscard]] std::int64_t rows() const { return std::ssize(offsets) - 1; }
};

// With A the adjacency matrix and D its row sums. An isolated node keeps a 1 on the diagonal.

/// N = D^(−1/2) A D^(−1/2), so that the normalised Laplacian is L = I − N.
SparseMatrix normalised_adjacency(const Graph& graph);
/// The random walk P = D⁻¹A.
SparseMatrix walk(const Graph& graph);
/// Pᵀ, which moves mass; with `laziness` ½ it is (I + Pᵀ)/2.
SparseMatrix mass_walk(const Graph& graph, double laziness = 0);

/// Every entry of a dense matrix, so that it can use the same product.
SparseMatrix all_entries(const Grid<double>& dense);

} // namespace heatprint
