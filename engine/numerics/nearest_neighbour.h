#pragma once

#include "engine/graph/column.h"
#include "engine/numerics/space.h"

namespace heatprint {

/// For each of `test`, the class (as probability 1) or the number of the nearest of `train`. Among
/// equally near graphs the `seed` decides.
Grid<float> predict_by_nearest(const Space& space, const Column& target, std::span<const int> train,
                               std::span<const int> test, std::uint64_t seed, const Task& task = {});

} // namespace heatprint
