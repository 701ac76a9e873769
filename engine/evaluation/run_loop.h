#pragma once

#include "engine/evaluation/run_state.h"

namespace heatprint {

/// Applies a change to the run's state; it is called from several threads.
using StateEditor = std::function<void(const std::function<void(RunState&)>&)>;

/// Makes the splits and trains every candidate on each, as many folds at a time as the device
/// serves well. It skips whatever the state's winners have behind them. Throws Cancelled if it is stopped,
/// and the first failure of any fold.
void execute_run(const RunRequest& request, const Task& task, const StateEditor& edit);

} // namespace heatprint
