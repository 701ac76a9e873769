#include "engine/benchmark/paired_test.h"

#include "engine/support/numbers.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cmath>

namespace heatprint {

double corrected_t_test(std::span<const double> differences, double test_share) {
    const auto folds = static_cast<double>(differences.size());
    if (folds < 2)
        return missing;
    const Spread spread = spread_of(differences);
    const double error = spread.deviation * std::sqrt(folds / (folds - 1) * (1 / folds + test_share));
    if (error == 0)
        return spread.mean == 0 ? 1 : 0;
    return 2 * boost::math::cdf(boost::math::students_t(folds - 1), -std::abs(spread.mean) / error);
}

std::vector<double> holm_adjusted(std::vector<double> p_values) {
    auto order = indices(std::ssize(p_values));
    std::erase_if(order, [&](int i) { return std::isnan(p_values[i]); });
    std::ranges::sort(order, {}, [&](int i) { return p_values[i]; });
    double least = 0;
    for (auto left = static_cast<double>(order.size()); const int i : order)
        p_values[i] = least = std::clamp(left-- * p_values[i], least, 1.0);
    return p_values;
}

} // namespace heatprint
