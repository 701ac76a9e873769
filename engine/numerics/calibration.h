#pragma once

#include "engine/support/grid.h"

namespace heatprint {

/// The mean cross-entropy of softmax(inverse_temperature × scores) against each row's class.
double cross_entropy(const Grid<float>& scores, std::span<const int> classes, double inverse_temperature);

/// The factor that makes held-out scores into the best probabilities. It never changes the likeliest class.
double fit_inverse_temperature(const Grid<float>& scores, std::span<const int> classes);

} // namespace heatprint
