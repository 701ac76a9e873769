#include "engine/numerics/calibration.h"

#include <boost/math/tools/minima.hpp>

#include <algorithm>
#include <cmath>

namespace heatprint {

double cross_entropy(const Grid<float>& scores, std::span<const int> classes, double inverse_temperature) {
    double loss = 0;
    for (std::int64_t row = 0; row < scores.rows(); ++row) {
        const float top = std::ranges::max(scores.row(row));
        double total = 0;
        for (const float score : scores.row(row))
            total += std::exp(inverse_temperature * (score - top));
        loss += std::log(total) - inverse_temperature * (scores(row, classes[row]) - top);
    }
    return loss / static_cast<double>(scores.rows());
}

double fit_inverse_temperature(const Grid<float>& scores, std::span<const int> classes) {
    // One imagined mistake, as in Platt's scaling, keeps a flawless sample from claiming certainty.
    double gap = 0;
    for (std::int64_t row = 0; row < scores.rows(); ++row)
        gap += std::ranges::max(scores.row(row)) - std::ranges::min(scores.row(row));
    gap /= std::pow(scores.rows(), 2);
    const auto loss = [&](double logarithm) {
        return cross_entropy(scores, classes, std::exp(logarithm)) + gap * std::exp(logarithm);
    };
    return std::exp(boost::math::tools::brent_find_minima(loss, -3.0, 6.0, 12).first);
}

} // namespace heatprint
