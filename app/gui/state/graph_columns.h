#pragma once

#include "app/gui/state/workspace.h"

namespace heatprint {

/// All that is known of each graph: its number, target, predictions, size, and so on.
std::vector<Column> graph_columns(const Workspace& workspace);

} // namespace heatprint
