#include "engine/spectral/sparse_matrix.h"

#include "engine/graph/structure.h"

#include <cmath>

namespace heatprint {
namespace {

/// Edge (v, u) gets its weight times scale(v, u); `diagonal` goes to each node that has an edge.
SparseMatrix scaled_adjacency(const Graph& graph, double diagonal, const auto& scale) {
    SparseMatrix matrix;
    matrix.offsets.resize(graph.size + 1);
    matrix.entries.reserve(2 * graph.edge_count() + graph.size);
    for (int v = 0; v < graph.size; ++v) {
        if (const double own = graph.degree(v) == 0 ? 1 : diagonal; own != 0)
            matrix.entries.push_back({v, own});
        for (std::int64_t slot = graph.offsets[v]; slot < graph.offsets[v + 1]; ++slot)
            matrix.entries.push_back(
                {graph.targets[slot], graph.weight(slot) * scale(v, graph.targets[slot])});
        matrix.offsets[v + 1] = std::ssize(matrix.entries);
    }
    return matrix;
}

std::vector<double> inverse_strengths(const Graph& graph) {
    auto values = strengths(graph);
    for (double& value : values)
        value = value > 0 ? 1 / value : 0;
    return values;
}

} // namespace

SparseMatrix normalised_adjacency(const Graph& graph) {
    auto roots = inverse_strengths(graph);
    for (double& value : roots)
        value = std::sqrt(value);
    return scaled_adjacency(graph, 0, [&](int v, int u) { return roots[v] * roots[u]; });
}

SparseMatrix walk(const Graph& graph) {
    return scaled_adjacency(graph, 0,
                            [inverse = inverse_strengths(graph)](int v, int) { return inverse[v]; });
}

SparseMatrix mass_walk(const Graph& graph, double laziness) {
    return scaled_adjacency(graph, laziness, [laziness, inverse = inverse_strengths(graph)](int, int u) {
        return (1 - laziness) * inverse[u];
    });
}

SparseMatrix all_entries(const Grid<double>& dense) {
    SparseMatrix matrix;
    matrix.entries.reserve(dense.size());
    for (std::int64_t row = 0; row < dense.rows(); ++row) {
        for (std::int64_t column = 0; column < dense.columns(); ++column)
            matrix.entries.push_back({column, dense(row, column)});
        matrix.offsets.push_back(std::ssize(matrix.entries));
    }
    return matrix;
}

} // namespace heatprint
