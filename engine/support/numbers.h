#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

namespace heatprint {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

struct Range {
    double low = 0;
    double high = 1;

    [[nodiscard]] double length() const { return high - low; }
    [[nodiscard]] double at(double fraction) const { return low + fraction * (high - low); }
    /// The least range that holds both.
    [[nodiscard]] Range joined(Range other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    bool operator==(const Range&) const = default;
};

struct Spread {
    double mean = missing;
    double deviation = missing; ///< Of the population.
};

/// The smallest and largest of the values that are not missing; [0, 0] if there is none.
Range range_of(std::span<const double> values);
Range range_of(std::span<const float> values);
/// Values closer than this are equal, so that rounding noise never becomes signal.
double tie_tolerance(double value);

/// Leaves out missing values.
Spread spread_of(std::span<const double> values);
/// Interpolates between order statistics, as NumPy does by default.
double quantile(std::span<const float> sorted, double fraction);

std::vector<double> evenly_spaced(Range range, int count);
std::vector<double> log_spaced(Range range, int count);
/// 0, 1 … count − 1.
std::vector<int> indices(std::int64_t count);
std::vector<int> shuffled(std::vector<int> items, std::uint64_t seed);
/// A well-mixed function of both numbers: an independent seed for each use, or a hash step.
constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t use) {
    std::uint64_t z = seed * 0xD1342543DE82EF95 + use + 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
}

/// The same on every machine and in every version, unlike std::hash.
constexpr std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 1;
    for (const char letter : text)
        hash = mix(hash, static_cast<unsigned char>(letter));
    return hash;
}

} // namespace heatprint
