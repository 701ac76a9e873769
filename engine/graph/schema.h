#pragma once

#include "engine/graph/import_options.h"

#include <string>
#include <vector>

namespace heatprint {

/// What a column has a value for.
enum class Level : std::uint8_t { graph, node, edge };
template <>
inline constexpr std::array spellings<Level>{"graph", "node", "edge"};

/// `category` and `number` are the inputs.
enum class Role : std::uint8_t { id, target, category, number, weight, position, time, group, split, unused };
template <>
inline constexpr std::array spellings<Role>{"id",       "target", "category", "number", "weight",
                                            "position", "time",   "group",    "split",  "unused"};

struct ColumnRole {
    Level level = Level::node;
    std::string name;
    Role role = Role::unused;
    Message reason; ///< Why it is no input, where the role alone does not say.
};

/// How a collection was read, and what each of its columns is for. Nothing after the import guesses again.
struct Schema {
    ImportOptions import;
    bool is_weighted = false;
    std::vector<ColumnRole> columns;

    /// In the order of the collection's columns.
    [[nodiscard]] std::vector<std::string> names(Level level, Role role) const {
        std::vector<std::string> found;
        for (const ColumnRole& column : columns)
            if (column.level == level && column.role == role)
                found.push_back(column.name);
        return found;
    }
};

} // namespace heatprint
