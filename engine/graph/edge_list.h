#pragma once

#include "engine/graph/collection.h"
#include "engine/support/task.h"

#include <array>

namespace heatprint {

constexpr std::int64_t max_nodes = 500'000'000;
constexpr std::int64_t max_edge_rows = 2'000'000'000;

using Edge = std::array<int, 2>;

/// Graphs as a file lists them: edges in any order and direction, with repeats and self-loops.
struct EdgeList {
    std::vector<std::int64_t> first_node{0};
    std::vector<Edge> edges;     ///< Nodes count through the whole collection.
    std::vector<double> weights; ///< Empty, or one for each edge; none is negative.
    std::vector<Column> columns; ///< A value for each edge.

    /// Appends a graph whose nodes count from 0.
    void add_graph(int nodes, std::span<const Edge> local_edges);
};

/// Drops direction, self-loops and zero weights, and merges repeats into the heaviest. The
/// collection's notes count each. This is one step of build_collection(): it checks nothing, and
/// its result has no schema.
Collection simplify(const EdgeList& list, const Task& task = {});

} // namespace heatprint
