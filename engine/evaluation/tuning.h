#pragma once

#include "engine/evaluation/recipe.h"
#include "engine/evaluation/splitter.h"

// Tuning by eye leaks labels into the recipe. So a fifth of the graphs is hidden, and tests one recipe.

namespace heatprint {

/// How the choice of the recipe bears on the result.
enum class Tuning : std::uint8_t { none, fifth_set_aside, on_all_graphs };
template <>
inline constexpr std::array spellings<Tuning>{"none", "set-aside", "all-graphs"};

/// With `is_varied`, a grid search is to vary the recipe.
Tuning tuning_of(const Recipe& recipe, bool is_varied = false);

/// The graphs that are set aside, in ascending order, with a label or without. It takes no seed, so that the
/// window and the command line hide the same graphs. Once the history names its strata, `target` plays no
/// part.
std::vector<int> set_aside_fifth(const Collection& collection, const Column& target,
                                 const TuningHistory& history, const std::vector<int>& groups);

/// Makes the fifth of this target the fifth of all later ones, unless that has been done.
void fix_fifth(TuningHistory& history, const Column& target);

/// Call after any change of a recipe on the same data, an undo too. The fifth is seen if it is not hidden,
/// if other groups deal another fifth after tuning has begun, or if the method changes after its score is
/// known.
void track_fifth(const Recipe& before, Recipe& after);

} // namespace heatprint
