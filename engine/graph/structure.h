#pragma once

#include "engine/graph/collection.h"
#include "engine/support/task.h"

namespace heatprint {

/// The row sums d of the weighted adjacency matrix.
std::vector<double> strengths(const Graph& graph);
/// The number of triangles through each node.
std::vector<double> triangles(const Graph& graph);
/// 2·triangles / (degree·(degree − 1)), and 0 below degree 2. Ignores weights.
std::vector<double> clustering(const Graph& graph);
/// The same from the `values` of triangles().
std::vector<double> clustering(const Graph& graph, std::vector<double> values);
/// Hops to the farthest node of the same component. Ignores weights. In a large component it is a
/// lower bound, from the distances to a few far-flung nodes.
std::vector<double> eccentricities(const Graph& graph, const Task& task = {});
/// One Weisfeiler–Leman round: each colour becomes a hash of itself and the multiset of its
/// neighbours'. Saved models depend on the hash. `scratch` has the graph's size.
void refine_colours(const Graph& graph, std::vector<std::uint64_t>& colours,
                    std::vector<std::uint64_t>& scratch);

} // namespace heatprint
