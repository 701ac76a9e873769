#pragma once

#include "engine/support/names.h"
#include "engine/support/numbers.h"

#include <array>

namespace heatprint {

enum class Pooling : std::uint8_t { mean, sum, maximum };
template <>
inline constexpr std::array spellings<Pooling>{"mean", "sum", "max"};

/// Which fingerprint, with what parameters. Each kind ignores those that it has no use for.
struct FingerprintSpec {
    std::string name;
    Range range;    ///< Of the times or frequencies.
    int points = 0; ///< How many of them.
    int steps = 0;  ///< Of the walk, or the number of wavelet scales.
    std::vector<std::string> signal_names;
    Pooling pooling = Pooling::mean;
    std::vector<double> times; ///< For heat and wave, replaces range and points unless empty.

    bool operator==(const FingerprintSpec&) const = default;
};

} // namespace heatprint
