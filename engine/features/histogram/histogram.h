#pragma once

#include "engine/features/histogram/counter.h"

namespace heatprint {

/// Unit scaling gives zeros where the sum over bins is no larger than this.
constexpr float least_unit_total = 1e-6F;

/// Scales one channel's counts in place: by the sum over bins, or as sign(H)·log(1 + |H|).
void apply_scaling(const ChannelBins& bins, std::span<float> counts);
/// Turns a gradient by the scaled values into one by the `counts`, in place.
void unscale_gradient(const ChannelBins& bins, std::span<const float> counts, std::span<float> gradient);

/// One graph's counts in all channels.
void fill_counts(std::span<const ChannelBins> channels, const Grid<float>& nodes, std::span<float> histogram);
void apply_scaling(const Bins& bins, std::span<float> histogram);

/// A row for each of `graphs`, with its scaled histogram.
Grid<float> histograms(const FingerprintStore& store, const Bins& bins, std::span<const int> graphs,
                       const Task& task = {});

Grid<float> histograms(const Counter& counter, const Bins& bins, std::span<const int> graphs,
                       const Task& task = {});

/// Where values lie on the bins' axis at one point, before any clamping.
std::vector<float> node_positions(const ChannelBins& bins, std::vector<float> values, std::int64_t point);
/// What a node at each of the `positions` adds to each bin of one point: bins × positions.
Grid<float> bin_weights(const ChannelBins& bins, std::int64_t point, std::span<const float> positions,
                        bool clamped = true);

} // namespace heatprint
