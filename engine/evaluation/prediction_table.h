#pragma once

#include "engine/evaluation/run_state.h"

namespace heatprint {

/// The predictions for one target.
struct TargetPredictions {
    Column target; ///< Its name and classes.
    Predictions predictions;
};

/// The table that is handed on: a row for each graph in the collection's order, with `graph`, the
/// collection's graph columns, `prediction`, and for classes `probability of CLASS`. With several targets,
/// the target's name comes before those last. Each part must have all graphs, in order.
std::vector<Column> prediction_table(const Collection& collection,
                                     const std::vector<TargetPredictions>& parts);

/// A run with its request.
struct RunResult {
    RunRequest request;
    RunState state;
};

/// The same for the test graphs of runs that share their folds, with `fold`: its number from 0, or
/// "set-aside". A graph has a row for each fold that tested it.
std::vector<Column> test_prediction_table(const std::vector<RunResult>& runs);

/// For the window's table: "prediction" and, for classes, "confidence". Where the truth is known, matched by
/// name, also "error" (the probability given to wrong classes, or the distance) and "correct".
/// Several predictions for one graph are averaged.
std::vector<Column> prediction_columns(const Predictions& predictions, const Column& target,
                                       const Column& truth);

} // namespace heatprint
