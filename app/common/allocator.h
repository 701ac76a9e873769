#pragma once

namespace heatprint {

struct Recipe;

/// Call it before a recipe is fitted or applied. If that takes a neural network, the process from then on
/// keeps the memory that it frees. Other work would only have a higher peak for that.
void tune_allocator_for(const Recipe& recipe);

} // namespace heatprint
