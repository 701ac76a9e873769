#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// For each graph, the first graph that equals it in structure, weights and all the schema's inputs,
/// whatever the order of its nodes. Copies are always together; graphs that neither Weisfeiler–Leman
/// refinement nor their distances tell apart are too.
std::vector<int> look_alike_groups(const Collection& collection, const Task& task = {});

} // namespace heatprint
