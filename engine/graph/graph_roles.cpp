// Which graph columns are ids, splits and possible targets.
#include "engine/graph/column_names.h"
#include "engine/graph/roles.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {
namespace {

bool is_mostly_unique_text(const Column& column) {
    constexpr std::size_t max_classes = 20;
    return !column.slip && column.categories.size() > max_classes &&
           2 * column.categories.size() > column.values.size();
}

/// Whole numbers that are written out with more digits than any measurement has.
bool holds_long_ids(const Column& column) {
    const auto is_digits = [](const std::string& cell) {
        return cell.find_first_not_of("0123456789") == std::string::npos;
    };
    return !column.written.empty() && range_of(column.values).low >= max_exact_id &&
           std::ranges::all_of(column.written, is_digits);
}

ColumnRole infer_role(const Column& column) {
    ColumnRole inferred{Level::graph, column.name};
    if (!is_target_name(column.name)) {
        if (is_id_name(column.name) || is_mostly_unique_text(column) || holds_long_ids(column))
            inferred.role = Role::id;
        else if (std::ranges::find(column.categories, "train", lower_case) != column.categories.end())
            inferred.role = Role::split;
        else if (range_of(column.values).length() == 0)
            inferred.reason = message("the same for every graph");
    }

    inferred.can_be_target = inferred.role == Role::unused && inferred.reason.empty();
    if (inferred.can_be_target)
        inferred.reason = message("could be a target");
    return inferred;
}

/// A column named like a target, or the only candidate; empty if there is neither.
std::string guess_target(const std::vector<ColumnRole>& roles, std::vector<Message>& notes) {
    std::vector<std::string> candidates;
    for (const ColumnRole& column : roles)
        if (column.can_be_target)
            candidates.push_back(column.name);
    if (candidates.size() < 2)
        return candidates.empty() ? "" : candidates.front();

    const auto likely = std::ranges::find_if(candidates, is_target_name);
    if (likely == candidates.end()) {
        notes.push_back(
            message("There is no default target; these columns could be one: %1.", listed(candidates)));
        return {};
    }
    notes.push_back(message("Column %1 is the default target.", in_quotes(*likely)));
    return *likely;
}

const ColumnRole* first_with(const std::vector<ColumnRole>& roles, Role role) {
    const auto found = std::ranges::find(roles, role, &ColumnRole::role);
    return found == roles.end() ? nullptr : &*found;
}

} // namespace

std::vector<ColumnRole> assign_graph_roles(Collection& collection, const std::vector<ColumnRole>& chosen,
                                           const std::vector<ColumnRole>& declared) {
    std::vector<ColumnRole> roles;
    for (const Column& column : collection.graph_columns) {
        if (const ColumnRole* choice = find_role(chosen, Level::graph, column.name)) {
            roles.push_back(*choice);
            roles.back().can_be_target = choice->role == Role::target;
            continue;
        }

        const ColumnRole* fixed = find_role(declared, Level::graph, column.name);
        roles.push_back(fixed != nullptr ? *fixed : infer_role(column));
        if (roles.back().role == Role::split && first_with(chosen, Role::split) != nullptr)
            roles.back() = {Level::graph, column.name, Role::unused, message("another split was chosen")};
    }

    if (const ColumnRole* choice = first_with(roles, Role::target)) {
        collection.target = choice->name;
        return roles;
    }
    if (find_role(chosen, Level::graph, collection.target) != nullptr)
        collection.target.clear();
    if (collection.target.empty() && collection.size() > 1)
        collection.target = guess_target(roles, collection.notes);

    for (ColumnRole& column : roles)
        if (!collection.target.empty() && column.name == collection.target)
            column = {Level::graph, column.name, Role::target, {}, true};
    return roles;
}

} // namespace heatprint
