#pragma once

#include "engine/benchmark/benchmark.h"
#include "engine/support/memory_budget.h"
#include "engine/support/task.h"

namespace heatprint {

/// Opens each source and makes its splits, so that a fault shows before any long work. Fills in
/// whatever they leave open.
void check_sources(Plan& plan, const Task& task = {});

/// Fits the folds that `earlier` lacks, or all if it is of another revision, and calls `store` as each
/// ends. A failure is stored too, and then thrown.
void fit_cell(const Pairing& cell, const Plan& plan, const CellResult& earlier, const MemoryBudget& budget,
              const std::function<void(const CellResult&)>& store, const Task& task = {});

} // namespace heatprint
