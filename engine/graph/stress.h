#pragma once

#include "engine/graph/layout.h"

namespace heatprint {

/// Positions for a connected graph that make Σ w (|xᵤ − xᵥ| − d)² small, by stochastic gradient
/// descent over pairs. Large graphs use their edges and the pairs with a few pivot nodes.
std::vector<Point> minimise_stress(const Graph& graph, LayoutOptions options, const Task& task);

} // namespace heatprint
