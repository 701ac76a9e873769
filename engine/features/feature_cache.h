#pragma once

#include "engine/features/fingerprint/store.h"

#include <any>
#include <mutex>

namespace heatprint {

/// What the fits and predictions of one method on one collection share. It knows no labels, and a graph's
/// values in it depend on no other graph. Safe to share among threads.
class FeatureCache {
public:
    explicit FeatureCache(CollectionPtr collection, MemoryBudget budget = MemoryBudget(0))
        : collection_(std::move(collection)), budget_(std::move(budget)) {}

    [[nodiscard]] const CollectionPtr& collection() const { return collection_; }
    [[nodiscard]] const MemoryBudget& budget() const { return budget_; }

    /// Callers whose signals agree get the same store. With `is_reread`, a new one keeps its node values.
    [[nodiscard]] StorePtr store(const FingerprintSpec& spec, const std::vector<Signal>& inputs,
                                 bool is_reread = false) const;

    /// Holds the features of all graphs, where they need no fitting. Call it before the cache is shared.
    template <class T>
    void hold(std::shared_ptr<const T> features) {
        held_ = std::move(features);
    }
    /// Null unless such features are held.
    template <class T>
    [[nodiscard]] std::shared_ptr<const T> held() const {
        const auto* features = std::any_cast<std::shared_ptr<const T>>(&held_);
        return features != nullptr ? *features : nullptr;
    }

private:
    CollectionPtr collection_;
    MemoryBudget budget_;
    std::any held_;
    mutable std::mutex mutex_;
    mutable StorePtr last_store_;
};

} // namespace heatprint
