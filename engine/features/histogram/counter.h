#pragma once

#include "engine/features/fingerprint/store.h"
#include "engine/features/histogram/bins.h"

#include <map>
#include <mutex>

namespace heatprint {

/// Gets a channel's position among those asked for, some nodes, their values, and the channel's
/// bins, which pick it out of those values.
using TileVisitor =
    std::function<void(std::size_t, std::span<const int>, const Grid<float>&, const ChannelBins&)>;

/// Visits every node of a graph once for each of the `channels`. A large graph is streamed, and its
/// tiles of one channel are visited from several threads at once.
void visit_nodes(const FingerprintStore& store, std::span<const ChannelBins> channels, int graph,
                 const Task& task, const TileVisitor& visit);

/// Counts whole graphs. It remembers each channel's last counts of a large graph, so that editing
/// one channel streams only that. Safe to share among threads.
class Counter {
public:
    explicit Counter(const FingerprintStore& store) : store_(store) {}

    [[nodiscard]] const FingerprintStore& store() const { return store_; }
    /// Each channel gets an equal part of `counts`.
    void fill(std::span<const ChannelBins> channels, int graph, std::span<float> counts,
              const Task& task) const;

private:
    const FingerprintStore& store_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, int>, std::pair<ChannelBins, std::vector<float>>> remembered_;
};

} // namespace heatprint
