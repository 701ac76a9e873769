#pragma once

#include "engine/graph/collection.h"
#include "engine/support/task.h"

#include <array>

namespace heatprint {

using Point = std::array<float, 3>;

struct LayoutOptions {
    int dimensions = 2;
    bool use_coordinates = true; ///< The file's own, where it has them.
    bool quick = false;          ///< Good enough for a thumbnail, or a first look at a large graph.
};

/// A position for each node, with components packed side by side and edges about 1 long.
/// The same graph always gets the same layout.
std::vector<Point> lay_out(const Collection& collection, int graph, LayoutOptions options = {},
                           const Task& task = {});

} // namespace heatprint
