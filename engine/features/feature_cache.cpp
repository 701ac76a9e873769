#include "engine/features/feature_cache.h"

namespace heatprint {

StorePtr FeatureCache::store(const FingerprintSpec& spec, const std::vector<Signal>& inputs,
                             bool is_reread) const {
    const std::scoped_lock lock(mutex_);
    const bool is_known = last_store_ && last_store_->fingerprint().spec() == spec &&
                          last_store_->fingerprint().inputs() == inputs;
    if (!is_known)
        last_store_ = std::make_shared<FingerprintStore>(make_fingerprint(collection_, spec, inputs), budget_,
                                                         is_reread ? INT64_MAX : 0);
    return last_store_;
}

} // namespace heatprint
