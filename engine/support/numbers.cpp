#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

namespace heatprint {
namespace {

template <class T>
Range extremes(std::span<const T> values) {
    Range range{HUGE_VAL, -HUGE_VAL};
    for (const double value : values) {
        range.low = value < range.low ? value : range.low;
        range.high = value > range.high ? value : range.high;
    }
    return range.low <= range.high ? range : Range{0, 0};
}

} // namespace

Range range_of(std::span<const double> values) {
    return extremes(values);
}

Range range_of(std::span<const float> values) {
    return extremes(values);
}

double tie_tolerance(double value) {
    return 1e-10 + 1e-6 * std::abs(value);
}

Spread spread_of(std::span<const double> values) {
    double count = 0;
    double mean = 0;
    double squares = 0;
    for (const double value : values) {
        if (std::isnan(value))
            continue;
        const double step = value - mean;
        mean += step / ++count;
        squares += step * (value - mean);
    }
    return count > 0 ? Spread{mean, std::sqrt(squares / count)} : Spread{};
}

double quantile(std::span<const float> sorted, double fraction) {
    if (sorted.empty())
        return 0;
    const double position = fraction * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return Range{sorted[below], sorted[std::min(below + 1, sorted.size() - 1)]}.at(
        position - static_cast<double>(below));
}

std::vector<double> evenly_spaced(Range range, int count) {
    std::vector<double> values(count);
    for (int i = 0; i < count; ++i)
        values[i] = range.at(count > 1 ? i / (count - 1.0) : 0);
    return values;
}

std::vector<double> log_spaced(Range range, int count) {
    auto values = evenly_spaced({std::log10(range.low), std::log10(range.high)}, count);
    for (double& value : values)
        value = std::pow(10, value);
    return values;
}

std::vector<int> indices(std::int64_t count) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

std::vector<int> shuffled(std::vector<int> items, std::uint64_t seed) {
    std::ranges::shuffle(items, std::mt19937_64(seed));
    return items;
}

} // namespace heatprint
