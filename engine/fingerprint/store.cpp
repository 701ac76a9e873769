#include "engine/fingerprint/store.h"

namespace heatprint {

FingerprintStore::FingerprintStore(FingerprintPtr fingerprint, MemoryBudget budget, std::int64_t most_bytes)
    : fingerprint_(std::move(fingerprint)), budget_(std::move(budget)), share_(most_bytes),
      kept_(collection().size()) {}

NodeValues FingerprintStore::nodes(int graph, const Task& task) const {
    if (const std::scoped_lock lock(mutex_); kept_[graph].values)
        return kept_[graph].values;
    auto values = std::make_shared<const Grid<float>>(fingerprint_->nodes(collection().graph(graph), task));
    const auto bytes = static_cast<std::int64_t>(values->flat().size_bytes());
    if (Kept kept{values, share_.reserve(bytes), budget_.reserve(bytes)}; kept.of_share && kept.of_budget) {
        const std::scoped_lock lock(mutex_);
        kept_[graph] = std::move(kept);
    }
    return values;
}

} // namespace heatprint
