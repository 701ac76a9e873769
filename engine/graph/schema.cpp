#include "engine/graph/schema.h"

#include <algorithm>

namespace heatprint {

std::vector<std::string> Schema::names(Level level, Role role) const {
    std::vector<std::string> found;
    for (const ColumnRole& column : columns)
        if (column.level == level && column.role == role)
            found.push_back(column.name);
    return found;
}

const ColumnRole* Schema::find(Level level, std::string_view name) const {
    const auto found = std::ranges::find_if(
        columns, [&](const ColumnRole& column) { return column.level == level && column.name == name; });
    return found == columns.end() ? nullptr : &*found;
}

std::vector<Role> possible_roles(Level level) {
    if (level == Level::graph)
        return {Role::id, Role::target, Role::group, Role::split, Role::unused};
    if (level == Level::node)
        return {Role::id, Role::category, Role::number, Role::position, Role::unused};
    return {Role::weight, Role::unused};
}

Message inputs_note(const Schema& schema) {
    std::vector<std::string> inputs;
    for (const ColumnRole& column : schema.columns)
        if (column.is_input())
            inputs.push_back(in_quotes(column.name));

    if (inputs.empty())
        return schema.is_weighted ? message("Inputs: the structure and the edges' weights.")
                                  : message("Inputs: the structure alone.");
    if (schema.is_weighted)
        return message("Inputs: the structure, the edges' weights and the node columns %1.", listed(inputs));
    return message("Inputs: the structure and the node columns %1.", listed(inputs));
}

std::vector<Message> left_out_notes(const Schema& schema) {
    struct Group {
        Level level;
        Message reason;
        std::vector<std::string> names;
    };
    std::vector<Group> groups;
    for (const ColumnRole& column : schema.columns) {
        if (column.level == Level::graph || column.is_input() || column.role == Role::weight)
            continue;

        const Message reason = column.reason.empty() ? Message(name_of(column.role)) : column.reason;
        auto group = std::ranges::find_if(groups, [&](const Group& other) {
            return other.level == column.level && other.reason.str() == reason.str();
        });
        if (group == groups.end())
            group = groups.insert(group, {column.level, reason, {}});
        group->names.push_back(in_quotes(column.name));
    }

    std::vector<Message> notes;
    notes.reserve(groups.size());
    for (const auto& [level, reason, names] : groups)
        notes.push_back(level == Level::node
                            ? message("Node columns left out: %1 (%2).", listed(names), reason)
                            : message("Edge columns left out: %1 (%2).", listed(names), reason));
    return notes;
}

} // namespace heatprint
