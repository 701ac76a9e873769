#pragma once

#include "engine/graph/collection.h"
#include "engine/io/table.h"

namespace heatprint {

Table parse_label_table(std::string_view text, const std::string& place);

/// Adds a table's columns to the graphs, matching its column of ids to their names, their files'
/// names or their numbers. With `strictly`, rows and graphs must match one to one; otherwise
/// those left over are noted.
void join_label_table(const Table& table, Collection& collection, bool strictly);

/// Unless there is one, takes a column named like a target, or the only candidate, and notes it.
void guess_target(Collection& collection);

/// The graph columns that could sensibly be predicted: not ids, names, splits or constants.
std::vector<std::string> target_candidates(const Collection& collection);

} // namespace heatprint
