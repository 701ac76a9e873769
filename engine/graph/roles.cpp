#include "engine/graph/roles.h"

#include <algorithm>

namespace heatprint {
namespace {

bool allows(Level level, Role role) {
    const auto roles = possible_roles(level);
    return std::ranges::find(roles, role) != roles.end();
}

Error meaningless_role(const ColumnRole& choice) {
    std::vector<std::string> roles;
    for (const Role role : possible_roles(choice.level))
        roles.push_back(name_of(role));
    return Error(message("the %1 column %2 cannot have the role %3, only %4", name_of(choice.level),
                         in_quotes(choice.name), name_of(choice.role), listed(roles)));
}

ColumnRole resolve(const RoleChoice& choice, const ColumnsByLevel& columns) {
    std::vector<ColumnRole> matches;
    std::vector<std::string> names;
    for (const Level level : {Level::graph, Level::node, Level::edge}) {
        if (choice.level.value_or(level) != level)
            continue;

        const std::vector<Column>& of_level = *columns[static_cast<std::size_t>(level)];
        if (const Column* column = find_column(of_level, choice.column))
            matches.push_back({level, column->name, choice.role});
        for (const Column& column : of_level)
            names.push_back(in_quotes(column.name));
    }
    if (matches.empty())
        throw ChoiceNeeded(Error(names.empty() ? message("there is no column %1", in_quotes(choice.column))
                                               : message("there is no column %1, only %2",
                                                         in_quotes(choice.column), listed(names))));

    const ColumnRole first = matches.front();
    std::erase_if(matches, [](const ColumnRole& match) { return !allows(match.level, match.role); });
    if (matches.empty())
        throw ChoiceNeeded(meaningless_role(first));
    if (matches.size() == 1)
        return matches.front();

    std::vector<ImportOptions> answers;
    answers.reserve(matches.size());
    for (const ColumnRole& match : matches)
        answers.push_back({.roles = {{match.level, choice.column, choice.role}}});
    throw ChoiceNeeded(
        Error(message("several columns are called %1; say whose is meant", in_quotes(choice.column))),
        answers);
}

} // namespace

std::vector<ColumnRole> resolve_choices(const std::vector<RoleChoice>& choices,
                                        const ColumnsByLevel& columns) {
    std::vector<ColumnRole> resolved;
    for (const RoleChoice& choice : choices) {
        ColumnRole role = resolve(choice, columns);
        if (role.role == Role::unused)
            role.reason = message("by choice");
        std::erase_if(resolved, [&](const ColumnRole& earlier) {
            return earlier.level == role.level && earlier.name == role.name;
        });
        resolved.push_back(std::move(role));
    }
    return resolved;
}

const ColumnRole* find_role(const std::vector<ColumnRole>& roles, Level level, std::string_view name) {
    const auto found = std::ranges::find_if(
        roles, [&](const ColumnRole& role) { return role.level == level && role.name == name; });
    return found == roles.end() ? nullptr : &*found;
}

} // namespace heatprint
