#pragma once

#include "engine/evaluation/run_state.h"

namespace heatprint {

/// The run's folds with their splits, which are the same for every method. With a fifth set aside they leave
/// it out, and one more at the end tests on it. `groups` is as from find_groups().
/// Throws if the target cannot be learnt.
std::vector<FoldState> plan_folds(const RunRequest& request, const std::vector<int>& groups);

/// The fold's role and split, without any result.
FoldState unfitted(const FoldState& fold);

/// The groups that the run's protocol keeps together.
std::vector<int> find_groups(const RunRequest& request, const Task& task = {});

/// The graphs that the learner is fitted on and validated on in this fold; the result has no test graphs.
/// One that makes no choices on validation graphs is fitted on those too, unless they are the user's.
Split training_graphs(const FoldState& fold, const Learner& learner);

/// The graphs whose labels the constant guess goes by: all but the test graphs and the user's validation
/// graphs.
std::vector<int> known_graphs(const FoldState& fold);

/// The classes by which several targets share their folds: the first target's, and one more for the graphs
/// that only others label.
Column joint_strata(const std::vector<Column>& targets);

/// Throws, with the cause, if the target cannot be learnt.
void check_trainable(const Collection& collection, const Column& target);

} // namespace heatprint
