#pragma once

#include "engine/methods/model.h"

namespace heatprint {

/// A model applied to a collection that may be new to it, whose columns and labels it finds by name.
/// Make and use it on one thread.
class Predictor {
public:
    /// Throws, with the reason, if the collection was not read as the model's training data was.
    Predictor(ModelPtr model, const CollectionPtr& collection, Device device = Device::cpu);

    [[nodiscard]] Predictions predict(std::span<const int> graphs, const Task& task = {}) const;
    /// How the collection differs from what the model has seen, and what was done about it.
    [[nodiscard]] std::vector<Message> notes() const;

    [[nodiscard]] const Model& model() const { return *model_; }
    /// Null if the model reads no fingerprint.
    [[nodiscard]] const StorePtr& store() const { return store_; }
    [[nodiscard]] Scorer& scorer() const { return *scorer_; }

private:
    ModelPtr model_;
    FeatureCache cache_;
    StorePtr store_;
    std::unique_ptr<Scorer> scorer_;
};

/// Asks the model's scorer about a stretch of `graphs` at a time.
Predictions predict(const Model& model, Scorer& scorer, std::span<const int> graphs, const Task& task = {});

/// What the user must know of a model that is not a final one; empty otherwise.
Message origin_note(const Model& model);

} // namespace heatprint
