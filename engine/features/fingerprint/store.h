#pragma once

#include "engine/features/fingerprint/fingerprint.h"
#include "engine/support/memory_budget.h"

#include <mutex>

namespace heatprint {

using NodeValues = std::shared_ptr<const Grid<float>>;

/// Node fingerprints on demand, kept for as long as the budget has room. Safe to share among threads.
class FingerprintStore {
public:
    /// Of a large graph only so many nodes are kept.
    static constexpr int sampled_nodes = 8192;

    explicit FingerprintStore(FingerprintPtr fingerprint, MemoryBudget budget = MemoryBudget(0),
                              std::int64_t max_bytes = INT64_MAX);

    [[nodiscard]] const Fingerprint& fingerprint() const { return *fingerprint_; }
    [[nodiscard]] const Collection& collection() const { return fingerprint_->collection(); }

    /// A row for each node, or for a large graph each of a fixed random sample.
    [[nodiscard]] NodeValues sample(int graph, const Task& task = {}) const;
    /// Like Fingerprint::stream, and picks up the sample on the way.
    void stream(int graph, std::span<const int> channels, const Task& task, const ChannelSink& sink) const;

private:
    struct Kept {
        NodeValues values;
        std::shared_ptr<void> of_share;
        std::shared_ptr<void> of_budget;
    };

    [[nodiscard]] NodeValues kept(int graph) const;
    NodeValues keep(int graph, Grid<float> values) const;
    NodeValues stream_all(int graph, const Task& task, const ChannelSink& sink) const;

    FingerprintPtr fingerprint_;
    MemoryBudget budget_;
    MemoryBudget share_; ///< Leaves the rest of the budget to other caches.
    mutable std::mutex mutex_;
    mutable std::vector<Kept> kept_;
};

using StorePtr = std::shared_ptr<const FingerprintStore>;

} // namespace heatprint
