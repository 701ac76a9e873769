#pragma once

#include "engine/graph/layout.h"

namespace heatprint {

/// Positions for a large connected graph from its distances to a few pivot nodes: pivot MDS (Brandes
/// and Pich), and unless the options are quick, sparse stress majorisation from there.
std::vector<Point> pivot_layout(const Graph& graph, LayoutOptions options, const Task& task);

} // namespace heatprint
