#pragma once

#include "engine/graph/edge_list.h"

#include <random>

namespace heatprint {

// The samples' graphs. Projects hold checksums of them, so they must never change, which igraph's
// generators (random_graphs.h) do not promise.

using Random = std::mt19937_64;

/// Pairs within one of `blocks` equal groups are joined with probability `inside`, others with `between`.
std::vector<Edge> block_model(int nodes, int blocks, double inside, double between, Random& random);
/// A ring in which each node joins `reach` nodes on either side, each edge moved with probability `rewiring`.
std::vector<Edge> small_world(int nodes, int reach, double rewiring, Random& random);
/// Each new node joins `links` earlier ones, chosen in proportion to their degree.
std::vector<Edge> preferential_attachment(int nodes, int links, Random& random);
/// Each new node joins one earlier node, chosen uniformly.
std::vector<Edge> random_tree(int nodes, Random& random);
/// A random graph in which every node has `degree` neighbours; nodes × degree must be even.
std::vector<Edge> random_regular(int nodes, int degree, Random& random);

} // namespace heatprint
