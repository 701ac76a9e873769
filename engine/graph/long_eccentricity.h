#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// Exact eccentricities of a connected graph, by means that pay where its diameter is large.
std::vector<double> long_graph_eccentricities(const Graph& connected, const Task& task);

} // namespace heatprint
