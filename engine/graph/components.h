#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// A graph's connected components as graphs of their own, the largest first.
struct Components {
    Collection parts;
    std::vector<std::vector<int>> nodes; ///< For each part, its nodes' numbers in the whole graph.
};

Components split_components(const Graph& graph);

} // namespace heatprint
