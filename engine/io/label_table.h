#pragma once

#include "engine/graph/collection.h"
#include "engine/io/table.h"

namespace heatprint {

/// Adds a table's columns to the graphs, matching its id column to their names, and makes the
/// likeliest one the target. Every graph needs a row, though its cells may be empty.
void join_label_table(const Table& table, Collection& collection);

} // namespace heatprint
