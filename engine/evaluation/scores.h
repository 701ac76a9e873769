#pragma once

#include "engine/evaluation/metrics.h"

namespace heatprint {

/// One fold's test.
struct FoldScore {
    PredictionsPtr predictions; ///< Null if it has no test graphs.
    Metrics metrics;
    /// The constant guess: the training graphs' shares of the classes, or their mean.
    std::vector<double> guess;
    Metrics guess_metrics;
    bool lacks_class = false;
};

FoldScore score_fold(PredictionsPtr predictions, const Column& target, std::span<const int> training_graphs);

/// The same for the constant guess itself.
FoldScore score_guess(const Column& target, std::span<const int> training_graphs,
                      const std::vector<int>& test);

/// Whether some class has none of these graphs, or a number has only one value among them.
bool lacks_class(const Column& target, const std::vector<int>& graphs);

/// What some folds say together.
struct Scores {
    /// The mean and deviation over the folds.
    std::map<std::string, Spread> metrics;
    Metrics constant_guess;
    /// Set if a fold lacks a class. The metrics that this would bias are then measured on all folds'
    /// predictions together, and that value stands in for their mean.
    bool is_pooled = false;
    /// The metrics to show first: the accuracy, for unbalanced classes the AUC and average precision, or the
    /// MAE.
    std::vector<std::string> headline;
    std::size_t folds = 0;

    [[nodiscard]] bool empty() const { return metrics.empty(); }
};

Scores summarise_scores(const std::vector<const FoldScore*>& folds, const Column& target);

std::vector<std::string> headline_metrics(const Column& target);

} // namespace heatprint
