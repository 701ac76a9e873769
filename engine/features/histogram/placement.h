#pragma once

#include "engine/features/fingerprint/store.h"
#include "engine/features/histogram/bins.h"
#include "engine/features/histogram/mixture.h"

namespace heatprint {

/// What placing a channel's bins learns about one point. It does not depend on the kernel, the
/// width or the bins placed by hand, so those can change without another look at the data.
struct PointFit {
    Range range;
    RankMap ranks;
    std::vector<Component> mixture;
};

/// Whether the placement depends on the graphs, and must be fitted again in every fold.
bool needs_data(const ChannelSpec& spec, const Channel& channel);

/// Whether that holds for any channel that is switched on.
bool fits_bins(const HistogramSpec& spec, const Fingerprint& fingerprint);

/// The node fingerprints of `graphs`, or of a fixed random sample of them with at most `max_values`.
std::vector<NodeValues> sample_nodes(const FingerprintStore& store, std::span<const int> graphs,
                                     std::int64_t max_values, const Task& task);

/// One fit for each point; `sample` is read only where needs_data says so.
std::vector<PointFit> fit_points(const Fingerprint& fingerprint, int channel, const ChannelSpec& spec,
                                 std::span<const NodeValues> sample, const Task& task);

ChannelBins place_bins(int channel, const ChannelSpec& spec, const std::vector<PointFit>& fits);

/// All of the above for the channels that are switched on.
Bins fit_bins(const FingerprintStore& store, const HistogramSpec& spec, std::span<const int> graphs,
              const Task& task = {});

} // namespace heatprint
