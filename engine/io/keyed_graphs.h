#pragma once

#include "engine/graph/builder.h"
#include "engine/support/task.h"

namespace heatprint {

/// One JSON object from graph ids to lists of edges, as Karate Club has it. Graphs with integer ids, and
/// all nodes, count in ascending order.
CollectionParts parse_keyed_graphs(std::string_view text, const std::string& place, const Task& task);

} // namespace heatprint
