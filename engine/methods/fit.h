#pragma once

#include "engine/methods/model.h"

#include <cmath>

namespace heatprint {

/// The graphs that a fit may look at, with their labels. The labels of all other graphs are not in it.
class TrainingSet {
public:
    /// `groups` has a number for each graph of the collection; if it is empty, each graph is alone.
    TrainingSet(const Column& target, std::vector<int> train, std::vector<int> validation = {},
                std::span<const int> groups = {}, bool is_final = false);

    [[nodiscard]] const std::vector<int>& train() const { return train_; }
    /// These may steer choices, and are not fitted on unless the fit is final.
    [[nodiscard]] const std::vector<int>& validation() const { return validation_; }
    /// The training graphs, and then the validation graphs.
    [[nodiscard]] std::vector<int> all() const;
    /// Whether the model is for use, so that no test follows.
    [[nodiscard]] bool is_final() const { return is_final_; }

    [[nodiscard]] const Column& target() const { return target_; }
    /// All 0 if the target is a number.
    [[nodiscard]] std::vector<int> classes_of(std::span<const int> graphs) const;
    /// Graphs with equal numbers must stay on one side of any split within the fit.
    [[nodiscard]] std::vector<int> groups_of(std::span<const int> graphs) const;
    /// The inverse of each class's share of `graphs` if the learner asks for that, and otherwise nothing.
    [[nodiscard]] std::vector<float> class_weights(const Learner& learner, std::span<const int> graphs) const;

private:
    Column target_;
    std::vector<int> train_;
    std::vector<int> validation_;
    std::span<const int> groups_;
    bool is_final_;
};

/// A score is the accuracy, or the mean absolute error.
struct Epoch {
    double train_loss = missing;
    double validation_loss = missing;
    double train_score = missing;
    double validation_score = missing;
};

/// How far a fit with epochs has come.
struct FitProgress {
    std::vector<Epoch> epochs;
    int best_epoch = -1;
    double epoch_seconds = 0;
    PredictionsPtr predictions;              ///< For the graphs behind the latest validation figures.
    ModelPtr model;                          ///< The best so far; may be null.
    std::shared_ptr<const Bins> learnt_bins; ///< The latest, if they are learnable.

    [[nodiscard]] double best_loss() const {
        return best_epoch < 0 ? HUGE_VAL : epochs[best_epoch].validation_loss;
    }
};

struct FitContext {
    const FeatureCache& cache;
    std::uint64_t seed = 0;
    Resources resources;
    Task task;
    std::function<void(const FitProgress&)> on_epoch = [](const FitProgress&) {};

    [[nodiscard]] const Collection& collection() const { return *cache.collection(); }
};

/// The result depends on no graph outside `data`. Safe to call from several threads at once.
Model fit(const Method& method, const TrainingSet& data, const FitContext& context);

/// The collection's schema with just the inputs that the method reads.
Schema schema_for(const Method& method, const Collection& collection);

/// The node columns that the schema gives as categories.
std::vector<std::string> label_columns(const Collection& collection);
/// Those columns with their commonest categories in `graphs`, by which a prediction can name new ones.
FittedFeatures fit_labels(const Collection& collection, std::span<const int> graphs, std::size_t max_labels);

} // namespace heatprint
