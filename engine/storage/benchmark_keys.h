#pragma once

#include "engine/benchmark/benchmark.h"
#include "engine/io/json_fields.h"

#include <filesystem>

namespace heatprint {

// A cell's key names its file. It follows from all that decides the result, so results outlast changes of
// the plan. Both lists are in the order of cells_of.

/// For a plan whose sources have been checked.
std::vector<std::string> cell_keys(const Plan& plan);
/// For a stored plan of format version 1, which does not list them. `folder` is where it lies.
std::vector<std::string> version_1_cell_keys(const Json& plan, const std::filesystem::path& folder);

bool is_safe_key(std::string_view key);

} // namespace heatprint
