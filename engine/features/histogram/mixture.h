#pragma once

#include <span>
#include <vector>

namespace heatprint {

struct Component {
    double mean;
    double deviation;
};

/// A Gaussian mixture of a column that is not constant, by expectation–maximisation, sorted by
/// mean. No deviation falls below an eighth of the spacing that uniform bins would have.
std::vector<Component> fit_mixture(std::span<const float> sorted, int components);

} // namespace heatprint
