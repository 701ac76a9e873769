#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// The column to predict: categorical for classes, numeric for regression. An empty `name` means
/// the collection's default; if it has none, every value of the result is missing. Throws
/// ChoiceNeeded if target_question() has one.
Column choose_target(const Collection& collection, const std::string& name = {},
                     TargetKind kind = TargetKind::automatic);

/// The named columns, or with `all` every one that could be a target. With neither, those of
/// Role::target; if there is none, the one empty column of choose_target().
std::vector<Column> choose_targets(const Collection& collection, const std::vector<std::string>& names,
                                   TargetKind kind = TargetKind::automatic, bool all = false);

/// What must be answered before the column can be a target: its kind, a slip among its numbers, or
/// what a spelling means.
std::optional<ChoiceNeeded> target_question(const Collection& collection, const std::string& name = {},
                                            TargetKind kind = TargetKind::automatic);

/// The graph columns that could sensibly be predicted: not ids, names, splits or constants.
std::vector<std::string> target_candidates(const Collection& collection);

/// The classes themselves, or for a numeric target its quantile groups.
Column target_groups(const Column& target, int groups = 4);

/// The rows that have a value.
std::vector<int> labelled_rows(const Column& column);

} // namespace heatprint
