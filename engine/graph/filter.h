#pragma once

#include "engine/graph/column.h"

#include <span>

namespace heatprint {

/// The rows that meet every condition of `query`, such as `nodes > 20, class = mutagen`.
/// Comparisons are = != < <= > >=; a bare word matches any cell that reads so, or part of the row's name.
/// Throws Error if a condition names no column or compares numbers with text.
std::vector<int> filter_rows(std::span<const Column* const> columns, std::string_view query,
                             const std::vector<std::string>& names = {});

} // namespace heatprint
