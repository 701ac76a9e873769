#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// The graph on which a k-GNN passes messages. Its nodes are sets of k nodes, and two are adjacent
/// when they differ by one swapped node and the two swapped nodes are adjacent.
struct SetGraph {
    int k = 0;
    std::vector<int> members;             ///< k for each set, ascending.
    std::vector<char> is_clique;          ///< For each set.
    std::vector<std::int64_t> offsets{0}; ///< For each set, and one past the last.
    std::vector<int> targets;

    [[nodiscard]] int size() const { return static_cast<int>(is_clique.size()); }
};

SetGraph all_pairs(const Graph& graph, const Task& task = {});
SetGraph connected_triples(const Graph& graph, const Task& task = {});

} // namespace heatprint
