#pragma once

#include "engine/graph/collection.h"
#include "engine/support/names.h"

#include <array>

namespace heatprint {

enum class TargetKind : std::uint8_t { automatic, classes, number };
template <>
inline constexpr std::array spellings<TargetKind>{"auto", "class", "number"};

/// The column to predict: categorical for classes, numeric for regression. An empty `name` means
/// the collection's default; if it has none, every value of the result is missing.
Column choose_target(const Collection& collection, const std::string& name = {},
                     TargetKind kind = TargetKind::automatic);

/// The classes themselves, or for a numeric target its quantile groups.
Column target_groups(const Column& target, int groups = 4);

/// The rows that have a value.
std::vector<int> labelled_rows(const Column& column);

} // namespace heatprint
