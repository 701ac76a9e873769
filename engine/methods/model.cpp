#include "engine/methods/model.h"

#include "engine/numerics/linear.h"

namespace heatprint {

Predictions Model::interpret(std::span<const int> graphs, Grid<float> outputs) const {
    Predictions predictions{{graphs.begin(), graphs.end()}, {outputs.rows(), outputs.columns()}};
    if (target.is_categorical()) {
        softmax(outputs);
        std::ranges::copy(outputs.flat(), predictions.values.data());
    } else {
        std::ranges::transform(outputs.flat(), predictions.values.data(), [&](float output) {
            return target_spread.mean + target_spread.deviation * output;
        });
    }
    return predictions;
}

StorePtr Model::store(const FeatureCache& cache) const {
    StorePtr found = cache.store(method.fingerprint(), features.inputs);
    const Fingerprint& fingerprint = found->fingerprint();
    for (const ChannelBins& bins : features.bins.channels) {
        const bool is_known = bins.channel >= 0 && bins.channel < std::ssize(fingerprint.channels());
        require_fitting(is_known && bins.points() == fingerprint.points(), "bins");
    }
    return found;
}

} // namespace heatprint
