#pragma once

#include "engine/api/graphs.h"
#include "engine/graph/collection.h"
#include "engine/support/memory_budget.h"

// Between the interface's plain types and the engine's.

namespace heatprint::api {

/// Runs `check`, whose failure is the caller's mistake.
auto as_option(auto check) {
    try {
        return check();
    } catch (const Error& error) {
        throw InvalidOption(error.what());
    }
}

/// Throws InvalidOption with the cause, unless the options are `valid`.
void require_options(bool valid, const std::string& cause);

/// The value of that name, or for an empty name `otherwise`.
template <class Enum>
Enum chosen(const std::string& name, Enum otherwise = {}) {
    return name.empty() ? otherwise : as_option([&] { return named<Enum>(name); });
}

Task task_of(const Context& context);
/// Passes it on, unless it is empty.
void note(const Context& context, const Message& text);

heatprint::ImportOptions import_of(const ImportOptions& options);

/// Categories go by the names that people see.
Table table_of(std::vector<heatprint::Column> columns);

/// The graphs' names, or their numbers, for each of `graphs`.
heatprint::Column graph_column(std::string name, const Collection& collection, std::span<const int> graphs);

void check_graph_number(const Collection& collection, int graph);

} // namespace heatprint::api
