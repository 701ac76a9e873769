#pragma once

#include "engine/numerics/feature_table.h"
#include "engine/support/grid.h"
#include "engine/support/task.h"

namespace heatprint {

/// Adds ⟨φ(G), φ(H)⟩ to the square `gram`, for as many of the table's first rows as it has. Each
/// round's features count with its entry in `round_weights`, if there are any.
void add_gram(const FeatureTable& table, std::span<const float> round_weights, Grid<float>& gram,
              const Task& task = {});

} // namespace heatprint
