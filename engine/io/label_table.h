#pragma once

#include "engine/graph/builder.h"
#include "engine/io/table.h"

namespace heatprint {

Table parse_label_table(std::string_view text, const std::string& place);

/// In a table that is part of a format, rows and graphs must match one to one. In a user's, those
/// left over are noted, and its key becomes a graph column.
enum class TableOrigin : std::uint8_t { format, user };

/// Adds a table's columns to the graphs, by the key that choose_label_key() finds.
void join_label_table(const Table& table, CollectionParts& parts, const ImportOptions& options,
                      TableOrigin origin);

} // namespace heatprint
