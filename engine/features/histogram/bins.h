#pragma once

#include "engine/features/histogram/ranks.h"
#include "engine/features/histogram/spec.h"
#include "engine/support/grid.h"

namespace heatprint {

/// The bins of one channel, in their places.
struct ChannelBins {
    int channel = 0; ///< In the fingerprint.
    Kernel kernel = Kernel::gaussian;
    Scaling scaling = Scaling::counts;
    Grid<float> centres;    ///< μ: bins × points.
    Grid<float> widths;     ///< σ: bins × points.
    std::vector<float> low; ///< For each point, the range that the bins cover.
    std::vector<float> high;
    bool clamps = true;         ///< Whether values outside it move to its nearer end.
    std::vector<RankMap> ranks; ///< For each point, if the bins lie on ranks.

    [[nodiscard]] std::int64_t count() const { return centres.rows(); }
    [[nodiscard]] std::int64_t points() const { return centres.columns(); }
    /// Where a value lies on the bins' axis, before any clamping.
    [[nodiscard]] float position(std::int64_t point, float value) const {
        return ranks.empty() ? value : ranks[point](value);
    }
    /// Whether every point has the same bins.
    [[nodiscard]] bool is_even() const;
    bool operator==(const ChannelBins&) const = default;
};

/// The bins of the channels in use. A histogram is an array of channels × rows × points, in
/// which a channel with fewer bins than the others ends in zeros.
struct Bins {
    std::vector<ChannelBins> channels;

    [[nodiscard]] std::int64_t rows() const;
    [[nodiscard]] std::int64_t points() const { return channels.front().points(); }
    [[nodiscard]] std::int64_t cells() const { return std::ssize(channels) * rows() * points(); }
    /// The part of a histogram that belongs to channel `index`.
    template <class T>
    [[nodiscard]] std::span<T> part(std::span<T> histogram, std::size_t index) const {
        return histogram.subspan(index * (histogram.size() / channels.size()),
                                 channels[index].centres.size());
    }
    bool operator==(const Bins&) const = default;
};

} // namespace heatprint
