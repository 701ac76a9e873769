#pragma once

#include "engine/evaluation/metrics.h"
#include "engine/methods/model.h"

#include <memory>

namespace heatprint {

/// A model applied to one collection, whose columns and labels it finds by name.
/// Make and use it on one thread.
class Predictor {
public:
    /// Throws if the collection lacks a column that the model needs.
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
    CollectionPtr collection_;
    StorePtr store_;
    std::unique_ptr<Scorer> scorer_;
};

/// The columns "prediction" and, for classes, "confidence". Where the truth is known, matched by
/// name, also "error" (the probability given to wrong classes, or the distance) and "correct".
/// Several predictions for one graph are averaged.
std::vector<Column> prediction_columns(const Predictions& predictions, const Column& target,
                                       const Column& truth);

/// A header, then a row for each graph with its name, the prediction and each class's probability.
void save_predictions(const Predictions& predictions, const Column& target, const Collection& collection,
                      const std::filesystem::path& path);

} // namespace heatprint
