#pragma once

#include "engine/features/feature_cache.h"
#include "engine/methods/archive.h"
#include "engine/methods/method.h"
#include "engine/methods/predictions.h"
#include "engine/methods/resources.h"
#include "engine/methods/scorer.h"

namespace heatprint {

struct Model;

/// What a learner has learnt. Each learner derives from it, with members of its own types.
struct Fitted {
    virtual ~Fitted() = default;

    /// Puts it to work on the cache's collection. The model and the cache must outlive the result.
    [[nodiscard]] virtual std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                         const Resources& resources) const = 0;
    virtual void write(Archive& archive) const = 0;
};

using FittedPtr = std::shared_ptr<const Fitted>;

/// What a model was fitted for. `unfinished` is the best so far of a fit that is under way or was stopped.
enum class ModelOrigin : std::uint8_t { unknown, final_fit, fold, unfinished };
template <>
inline constexpr std::array spellings<ModelOrigin>{"unknown", "final", "fold", "unfinished"};

/// All that it takes to predict one target, and nothing that depends on a device.
struct Model {
    Method method;
    /// How its training data was read, and new data must be. Model files before version 3 do not say.
    std::optional<Schema> schema;
    Column target;              ///< Its name and classes, without values.
    Spread target_spread{0, 1}; ///< What turns a scorer's output back into a number.
    bool is_weighted = false;   ///< Whether the training graphs had edge weights.
    ModelOrigin origin = ModelOrigin::unknown;
    FittedFeatures features;
    FittedPtr fitted;

    [[nodiscard]] int outputs() const {
        return target.is_categorical() ? static_cast<int>(target.categories.size()) : 1;
    }
    [[nodiscard]] double standardised(double value) const {
        return (value - target_spread.mean) / target_spread.deviation;
    }
    /// From a scorer's outputs for `graphs` to class probabilities or numbers.
    [[nodiscard]] Predictions interpret(std::span<const int> graphs, Grid<float> outputs) const;
    /// Its fingerprint on the cache's collection. Throws if its bins do not fit that.
    [[nodiscard]] StorePtr store(const FeatureCache& cache) const;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace heatprint
