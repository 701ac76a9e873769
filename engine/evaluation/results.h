#pragma once

#include "engine/evaluation/run_state.h"

namespace heatprint {

/// Over the finished folds of one role.
Scores summarise_folds(const std::vector<FoldState>& folds, FoldRole role, const Column& target);

/// The scores of the constant guess on planned folds.
Metrics constant_guess_scores(const std::vector<FoldState>& folds, const Column& target);

/// The test predictions of all finished folds; with `live`, the validation ones of the others too.
/// The set-aside fifth has a result of its own, and only joins if `with_set_aside`.
Predictions gather_predictions(const RunState& state, bool live, bool with_set_aside = false);

/// One quantity over the epochs, with its mean and deviation as far as half the folds have come.
/// A finished fold keeps its last value, or the mean would jump each time that one stops early.
struct Curves {
    std::vector<std::vector<double>> folds;
    std::vector<Spread> together;
};

Curves learning_curves(const RunState& state, double Epoch::* quantity);

/// Whether the epochs' validation figures come from validation graphs. Otherwise they come from the training
/// graphs, each predicted with its group left out.
bool has_validation_curve(const RunRequest& request, const RunState& state);

/// The candidate that most folds chose.
int winning_candidate(const RunState& state);

/// The model with the lowest validation loss; null if there is none yet. Its origin tells whether it is
/// final.
ModelPtr best_model(const RunState& state);

/// A model that has not been trained on `graph` if there is one, and otherwise the best.
ModelPtr model_for_graph(const RunState& state, int graph);

/// A fold that is learning its bins, or failing that one that has; null if there is none.
const FoldState* fold_with_learnt_bins(const RunState& state);

/// Fits the winning recipe on all labelled graphs; a network for the median of the folds' best epochs.
RunRequest final_request(RunRequest request, const RunState& state);

} // namespace heatprint
