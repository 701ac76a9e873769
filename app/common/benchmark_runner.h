#pragma once

#include "engine/storage/benchmark_folder.h"
#include "engine/support/memory_budget.h"

namespace heatprint {

/// Fits the cell's missing folds in this process, and stores each as it ends. A failure is stored
/// too, and then thrown.
void run_cell(const BenchmarkFolder& folder, const std::string& key, const MemoryBudget& budget,
              const Task& task = {});

/// How heatprint-cli is called for a cell.
struct CellOptions {
    std::vector<std::string> arguments; ///< Such as --threads.
    bool is_quiet = false;
};

/// Runs each cell that is due in a process of its own, one after the other. So its time and peak
/// memory are its own, and its failure leaves the others to go on. The caller holds the folder's lock.
void run_locally(const BenchmarkFolder& folder, const CellOptions& options, const Task& task = {});

struct SlurmOptions {
    int cpus = 2;
    bool wants_gpu = false;
    bool waits = true;
    std::vector<std::string> arguments; ///< For sbatch.
};

/// Submits the cells that are due as one job array. The caller holds the folder's lock.
void run_on_slurm(const BenchmarkFolder& folder, const CellOptions& options, const SlurmOptions& slurm,
                  const Task& task = {});

} // namespace heatprint
