#pragma once

#include "engine/evaluation/run_state.h"

namespace heatprint {

/// Applies a change to the run's state; it is called from several threads.
using StateEditor = std::function<void(const std::function<void(RunState&)>&)>;

/// A method that would not fit in the machine's memory, refused before any work.
struct TooLarge : Error {
    using Error::Error;
};

/// How many folds of the run fit in memory at once. Throws TooLarge if not even one does.
int folds_that_fit(const RunRequest& request);

/// Makes the splits, and fits and tests every candidate on each, as many folds at a time as the device serves
/// well. It is the only code that holds both sides of a split. It skips whatever the state's winners have
/// behind them. Throws Cancelled if it is stopped, and the first failure of any fold.
void execute_run(const RunRequest& request, const Task& task, const StateEditor& edit);

} // namespace heatprint
