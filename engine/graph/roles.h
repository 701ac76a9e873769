#pragma once

#include "engine/graph/collection.h"

// The steps of build_collection() that decide what each column is for.
namespace heatprint {

/// The columns of the graphs, the nodes and the edges, in the order of Level.
using ColumnsByLevel = std::array<const std::vector<Column>*, 3>;

/// The user's choices, one for each column, with its level and its name as the column spells it.
/// Throws if a column is absent, or its role means nothing for it.
std::vector<ColumnRole> resolve_choices(const std::vector<RoleChoice>& choices,
                                        const ColumnsByLevel& columns);

/// Each node column's role: the one that is `chosen` or `declared`, or else what its values show.
/// A chosen role also makes the column numeric or categorical.
std::vector<ColumnRole> assign_node_roles(Collection& collection, const std::vector<ColumnRole>& chosen,
                                          const std::vector<ColumnRole>& declared);

/// Each graph column's role. Also settles Collection::target, and notes a guess at it.
std::vector<ColumnRole> assign_graph_roles(Collection& collection, const std::vector<ColumnRole>& chosen,
                                           const std::vector<ColumnRole>& declared);

/// Null if none of `roles` is for that column.
const ColumnRole* find_role(const std::vector<ColumnRole>& roles, Level level, std::string_view name);

} // namespace heatprint
