#include "engine/features/histogram/mixture.h"

#include "engine/features/histogram/ranks.h"
#include "engine/support/numbers.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr int rounds = 25;
constexpr int summary_size = 128;

/// Merges neighbouring ties into a few weighted points on [0, 1], so that a round of fitting
/// costs the same for any number of nodes.
std::pair<Eigen::ArrayXf, Eigen::ArrayXf> summarise_column(std::span<const float> sorted, Range range) {
    std::vector<float> positions;
    std::vector<float> masses;
    const auto total = static_cast<double>(sorted.size());
    double start = -HUGE_VAL;
    for (const Tie& tie : ties_of(sorted)) {
        const auto mass = static_cast<float>(tie.count / total);
        const double value = std::clamp<double>(tie.low, range.low, range.high);
        const auto position = static_cast<float>((value - range.low) / range.length());
        if (position - start > 2.0 / summary_size || masses.back() + mass > 2.0 / summary_size) {
            positions.push_back(position);
            masses.push_back(0);
            start = position;
        }
        masses.back() += mass;
        positions.back() += (position - positions.back()) * mass / masses.back();
    }
    return {Eigen::ArrayXf::Map(positions.data(), std::ssize(positions)),
            Eigen::ArrayXf::Map(masses.data(), std::ssize(masses))};
}

} // namespace

std::vector<Component> fit_mixture(std::span<const float> sorted, int components) {
    // A few far outliers would otherwise set the floor, and blur all the rest into one bin.
    Range range{quantile(sorted, 0.005), quantile(sorted, 0.995)};
    if (range.length() <= tie_tolerance(range.high))
        range = {sorted.front(), sorted.back()};
    const auto [x, mass] = summarise_column(sorted, range);
    const float spacing = 1.0F / static_cast<float>(components);
    const float floor = spacing / 8;

    // Halfway between quantiles and even spacing: components follow the mass, yet never coincide.
    Eigen::ArrayXf means(components);
    for (int k = 0; k < components; ++k) {
        const double fraction = (k + 0.5) / components;
        means[k] = static_cast<float>(
            (fraction + std::clamp((quantile(sorted, fraction) - range.low) / range.length(), 0.0, 1.0)) / 2);
    }
    Eigen::ArrayXf deviations = Eigen::ArrayXf::Constant(components, spacing / 2);
    Eigen::ArrayXf weights = Eigen::ArrayXf::Constant(components, spacing);
    Eigen::ArrayXXf shares(x.size(), components);
    for (int round = 0; round < rounds; ++round) {
        for (int k = 0; k < components; ++k)
            shares.col(k) = weights[k] / deviations[k] *
                            (-0.5F * ((x - means[k]) / deviations[k]).square()).max(-50).exp();
        shares.colwise() *= (mass / shares.rowwise().sum()).eval();
        for (int k = 0; k < components; ++k) {
            const float weight = shares.col(k).sum();
            weights[k] = std::max(weight, 1e-6F);
            if (weight < 1e-6F)
                continue;
            means[k] = (shares.col(k) * x).sum() / weight;
            deviations[k] =
                std::max(floor, std::sqrt((shares.col(k) * (x - means[k]).square()).sum() / weight));
        }
    }
    std::vector<Component> result(components);
    for (int k = 0; k < components; ++k)
        result[k] = {range.at(means[k]), deviations[k] * range.length()};
    std::ranges::sort(result, {}, &Component::mean);
    return result;
}

} // namespace heatprint
