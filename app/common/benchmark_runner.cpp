#include "app/common/benchmark_runner.h"

#include "app/common/allocator.h"
#include "app/common/process.h"
#include "engine/benchmark/runner.h"
#include "engine/io/writers.h"
#include "engine/storage/benchmark_lock.h"

#include <algorithm>
#include <format>
#include <ostream>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr const char* slurm_script = R"(#!/bin/sh
# One cell of a Heatprint benchmark. The arguments are the number of cells, their keys, and the command.
count=$1
shift
for key in "$@"; do
    [ $((seen = ${seen:--1} + 1)) -eq "$SLURM_ARRAY_TASK_ID" ] && break
done
shift "$count"
exec "$@" --cell "$key" --threads "$SLURM_CPUS_PER_TASK"
)";

/// Forgets their earlier failures.
std::vector<std::string> begin_due_cells(const BenchmarkFolder& folder) {
    const Benchmark benchmark = folder.load();
    auto keys = benchmark.due();
    for (const std::string& key : keys)
        if (const CellResult& result = benchmark.results.at(key); !result.failure.empty())
            folder.store(key, {.folds = result.folds, .revision = result.revision});
    return keys;
}

/// For a process that had no chance to say why it ended.
void blame(const BenchmarkFolder& folder, const std::string& key, const Message& cause) {
    if (const CellResult result = folder.result(key); result.failure.empty())
        folder.store(key, {.folds = result.folds, .failure = cause.str(), .revision = result.revision});
}

std::vector<std::string> cell_arguments(const BenchmarkFolder& folder, const CellOptions& options) {
    std::vector<std::string> words{"benchmark", "-o", folder.path()};
    words.insert(words.end(), options.arguments.begin(), options.arguments.end());
    return words;
}

} // namespace

void run_cell(const BenchmarkFolder& folder, const std::string& key, const MemoryBudget& budget,
              const Task& task) {
    const Plan plan = folder.plan();
    const auto cells = cells_of(plan);
    const auto cell = std::ranges::find(cells, key, &Pairing::key);
    if (cell == cells.end())
        throw Error(folder.path().string(), message("the benchmark has no cell %1", in_quotes(key)));

    const auto lock = join_benchmark(folder.path());
    tune_allocator_for(recipe_of(cell->source, cell->method).learner);
    fit_cell(
        *cell, plan, folder.result(key), budget, [&](const CellResult& result) { folder.store(key, result); },
        task);
}

void run_locally(const BenchmarkFolder& folder, const CellOptions& options, const Task& task) {
    const auto keys = begin_due_cells(folder);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        task.report(message("Comparing methods"), static_cast<double>(i) / static_cast<double>(keys.size()));
        auto words = cell_arguments(folder, options);
        words.insert(words.end(), {"--cell", keys[i]});
        if (const int status = run_program(command_line_program(), words, options.is_quiet, task);
            status != 0)
            blame(folder, keys[i],
                  message("its process ended with status %1; 137 usually means that memory ran out", status));
    }
}

void run_on_slurm(const BenchmarkFolder& folder, const CellOptions& options, const SlurmOptions& slurm,
                  const Task& task) {
    const auto keys = begin_due_cells(folder);
    if (keys.empty())
        return;
    const fs::path logs = folder.path() / "slurm";
    fs::create_directories(logs);
    write_file(logs / "cell.sh", [](std::ostream& out) { out << slurm_script; });
    std::vector<std::string> words{"--job-name=heatprint", std::format("--array=0-{}", keys.size() - 1),
                                   std::format("--cpus-per-task={}", slurm.cpus), "--chdir=" + logs.string(),
                                   "--output=%A_%a.log"};
    for (const auto& [is_wanted, word] :
         {std::pair(slurm.wants_gpu, "--gres=gpu:1"), {slurm.waits, "--wait"}})
        if (is_wanted)
            words.emplace_back(word);
    for (const auto& more : {slurm.arguments,
                             {logs / "cell.sh", std::to_string(keys.size())},
                             keys,
                             {command_line_program()},
                             cell_arguments(folder, options)})
        words.insert(words.end(), more.begin(), more.end());
    const auto count_logs = [&] { return std::distance(fs::directory_iterator(logs), {}); };
    const auto earlier = count_logs();
    if (run_program("sbatch", words, options.is_quiet, task) != 0 && count_logs() == earlier)
        throw Error(message("Slurm ran none of the tasks"));
    for (const std::string& key : slurm.waits ? folder.load().due() : std::vector<std::string>())
        blame(folder, key, message("its Slurm task ended early; the logs are in %1", logs.string()));
}

} // namespace heatprint
