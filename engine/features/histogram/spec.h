#pragma once

#include "engine/support/names.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

namespace heatprint {

enum class Kernel : std::uint8_t { rectangular, gaussian, silverman };
template <>
inline constexpr std::array spellings<Kernel>{"rectangular", "gaussian", "silverman"};

enum class Placement : std::uint8_t { uniform, mixture, quantile };
template <>
inline constexpr std::array spellings<Placement>{"uniform", "gmm", "quantile"};

enum class Scaling : std::uint8_t { counts, unit, log };
template <>
inline constexpr std::array spellings<Scaling>{"counts", "unit", "log"};

constexpr int max_bins = 128;

/// A bin put in its place by hand, which no fitting moves.
struct PlacedBin {
    int bin = 0;
    std::optional<int> point; ///< Unset for all points of the channel.
    double centre = 0;
    double width = 1;

    bool operator==(const PlacedBin&) const = default;
};

struct ChannelSpec {
    bool enabled = true;
    Kernel kernel = Kernel::gaussian;
    Placement placement = Placement::uniform;
    int bins = 16;
    /// σ as a multiple of the spacing between centres, or of a mixture component's deviation.
    double width = 0.5;
    std::optional<Range> range; ///< For uniform placement; unset takes the channel's bounds or the data's.
    bool shared = false;        ///< Fit one set of bins to all points, not one to each.
    Scaling scaling = Scaling::counts;
    std::vector<PlacedBin> placed;

    bool operator==(const ChannelSpec&) const = default;
};

struct HistogramSpec {
    ChannelSpec all;
    std::map<std::string, ChannelSpec> channels; ///< Those that differ from `all`, by key.

    [[nodiscard]] const ChannelSpec& of(const std::string& key) const {
        const auto own = channels.find(key);
        return own == channels.end() ? all : own->second;
    }
    /// Rectangular bins have no gradient.
    [[nodiscard]] bool can_learn() const {
        return all.kernel != Kernel::rectangular && std::ranges::none_of(channels, [](const auto& own) {
                   return own.second.kernel == Kernel::rectangular;
               });
    }
    bool operator==(const HistogramSpec&) const = default;
};

} // namespace heatprint
