#pragma once

#include "engine/graph/import_options.h"

#include <string>
#include <vector>

namespace heatprint {

struct ColumnRole {
    Level level = Level::node;
    std::string name;
    Role role = Role::unused;
    Message reason;             ///< Why it is no input, where the role alone does not say.
    bool can_be_target = false; ///< A graph column that is no id, split or constant.

    [[nodiscard]] bool is_input() const { return role == Role::category || role == Role::number; }
};

/// How a collection was read, and what each of its columns is for. Nothing after the import guesses again.
/// An input of Role::category is a categorical column, and one of Role::number a numeric one.
struct Schema {
    ImportOptions import;
    bool is_weighted = false;
    std::vector<ColumnRole> columns;
    std::string extension;      ///< Of the files, in lower case: what `import.format` and its like are for.
    std::string element_column; ///< The input that holds chemical elements, if the graphs are molecules.
    bool has_hydrogens = false; ///< Whether such molecules have their hydrogen atoms as nodes.

    /// In the order of the collection's columns.
    [[nodiscard]] std::vector<std::string> names(Level level, Role role) const;
    /// Null if there is no such column.
    [[nodiscard]] const ColumnRole* find(Level level, std::string_view name) const;
};

/// The roles that a column of that level can be given.
std::vector<Role> possible_roles(Level level);

/// One sentence on what a run learns from: the structure, the weights and the node columns.
Message inputs_note(const Schema& schema);
/// A sentence for each reason for which node or edge columns are no inputs.
std::vector<Message> left_out_notes(const Schema& schema);

} // namespace heatprint
