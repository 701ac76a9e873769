#pragma once

#include "engine/numerics/metric.h"
#include "engine/spectral/spectrum.h"
#include "engine/support/numbers.h"
#include "engine/support/parameters.h"

#include <array>

namespace heatprint {

enum class Pooling : std::uint8_t { mean, sum, maximum };
template <>
inline constexpr std::array spellings<Pooling>{"mean", "sum", "max"};

/// NetLSD's divisors for a trace: none, that of the empty graph, or that of the complete graph.
enum class Normalization : std::uint8_t { none, empty, complete };
template <>
inline constexpr std::array spellings<Normalization>{"none", "empty", "complete"};

/// Which fingerprint, with what parameters. Each kind ignores those that it has no use for.
struct FingerprintSpec {
    std::string name;
    Range range;    ///< Of the times or frequencies.
    int points = 0; ///< How many of them.
    int steps = 0;  ///< Of the walk, or the number of wavelet scales.
    std::vector<std::string> signal_names;
    Pooling pooling = Pooling::mean;
    std::vector<double> times; ///< For heat and wave, replaces range and points unless empty.

    Spectrum spectrum = Spectrum::automatic;
    int ends = default_ends;
    ParameterValues parameters; ///< Those that only its kind declares.

    /// Whether it is NetLSD's, with a spectrum and normalisations to choose.
    [[nodiscard]] bool is_diffusion() const { return name == "heat" || name == "wave"; }
    bool operator==(const FingerprintSpec&) const = default;
};

} // namespace heatprint
