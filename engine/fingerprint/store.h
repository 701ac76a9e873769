#pragma once

#include "engine/fingerprint/fingerprint.h"
#include "engine/support/memory_budget.h"

#include <mutex>

namespace heatprint {

using NodeValues = std::shared_ptr<const Grid<float>>;

/// Node fingerprints on demand, kept for as long as the budget has room. Safe to share among threads.
class FingerprintStore {
public:
    explicit FingerprintStore(FingerprintPtr fingerprint, MemoryBudget budget = MemoryBudget(0),
                              std::int64_t most_bytes = INT64_MAX);

    [[nodiscard]] const Fingerprint& fingerprint() const { return *fingerprint_; }
    [[nodiscard]] const Collection& collection() const { return fingerprint_->collection(); }
    [[nodiscard]] NodeValues nodes(int graph, const Task& task = {}) const;

private:
    struct Kept {
        NodeValues values;
        std::shared_ptr<void> of_share;
        std::shared_ptr<void> of_budget;
    };

    FingerprintPtr fingerprint_;
    MemoryBudget budget_;
    MemoryBudget share_; ///< Leaves the rest of the budget to other caches.
    mutable std::mutex mutex_;
    mutable std::vector<Kept> kept_;
};

using StorePtr = std::shared_ptr<const FingerprintStore>;

} // namespace heatprint
