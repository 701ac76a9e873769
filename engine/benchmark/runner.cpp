#include "engine/benchmark/runner.h"

#include "engine/evaluation/run_loop.h"
#include "engine/graph/checksums.h"
#include "engine/io/reader.h"
#include "engine/io/writers.h"
#include "engine/support/machine.h"
#include "engine/support/process.h"
#include "engine/support/stopwatch.h"

#include <algorithm>
#include <format>
#include <map>
#include <mutex>
#include <numeric>
#include <utility>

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

struct Opened {
    RunRequest request;
    std::vector<FoldState> folds;
    std::string checksum;
};

Opened open_source(const Source& source, const Plan& plan, const Task& task) {
    Opened opened{
        {.collection = std::make_shared<Collection>(open_together(source.paths, source.import, task)),
         .candidates = {named_recipe(default_method)},
         .device = plan.device,
         .seed = plan.seed}};
    RunRequest& request = opened.request;
    request.target =
        std::make_shared<Column>(choose_target(*request.collection, source.target, source.target_kind));
    request.candidates[0].protocol = source.protocol;
    opened.folds = plan_folds(request, task);
    std::uint64_t hash = hash_of(checksum_of(*request.target));
    for (const auto& [part, sum] : checksums_of(*request.collection))
        hash = part.starts_with("graph:") ? hash : mix(hash, hash_of(part + sum));
    for (const FoldState& fold : opened.folds)
        for (const auto* part : {&fold.split->train, &fold.split->validation, &fold.split->test})
            hash = std::accumulate(part->begin(), part->end(), mix(hash, part->size()), mix);
    opened.checksum = std::format("{:016x}", hash);
    return opened;
}

void fit_missing_folds(const Pairing& cell, const Plan& plan, const MemoryBudget& budget, CellResult& result,
                       const std::function<void()>& store, const Task& task) {
    Opened opened = open_source(cell.source, plan, task);
    if (opened.checksum != cell.source.checksum)
        throw Error(cell.source.paths.front(),
                    message("the data has changed since the benchmark was planned; start it again"));
    opened.request.candidates = {recipe_of(cell.source, cell.method)};
    opened.request.budget = budget;
    const auto held = budget.charge(opened.request.collection->bytes());
    validate(opened.request.candidates.front());
    RunState state{.winners = opened.folds};
    for (int index = 0; FoldState& fold : state.winners)
        fold.tried = result.folds.contains(index++) ? 1 : 0;
    const Stopwatch watch;
    double counted = 0;
    std::mutex mutex;
    execute_run(opened.request, {task.stop}, [&](const std::function<void(RunState&)>& change) {
        const std::scoped_lock lock(mutex);
        change(state);
        for (int index = 0; index < std::ssize(state.winners); ++index) {
            FoldState& fold = state.winners[index];
            if (!fold.finished || result.folds.contains(index))
                continue;
            const double before = std::exchange(counted, watch.seconds());
            result.folds[index] = {fold.metrics,
                                   std::ssize(fold.split->train) + std::ssize(fold.split->validation),
                                   std::ssize(fold.split->test),
                                   std::ssize(fold.epochs),
                                   counted - before,
                                   fold.epoch_seconds,
                                   state.shared_seconds + fold.seconds - fold.epoch_seconds,
                                   peak_memory(),
                                   state.device == Device::cuda ? neural_module().gpu_peak() : 0};
            fold.model = state.folds[index].model = nullptr;
            store();
        }
        task.report(message("%1 on %2", cell.method.name, cell.source.column), state.progress);
    });
}

/// Forgets their earlier failures.
std::vector<std::string> begin_due_cells(const BenchmarkFolder& folder) {
    const Benchmark benchmark = folder.load();
    auto keys = benchmark.due();
    for (const std::string& key : keys)
        if (const CellResult& result = benchmark.results.at(key); !result.failure.empty())
            folder.store(key, {result.folds});
    return keys;
}

/// For a process that had no chance to say why it ended.
void blame(const BenchmarkFolder& folder, const std::string& key, const Message& cause) {
    if (const CellResult result = folder.result(key); result.failure.empty())
        folder.store(key, {result.folds, cause.str()});
}

std::vector<std::string> cell_arguments(const BenchmarkFolder& folder, const CellOptions& options) {
    std::vector<std::string> words{"benchmark", "-o", folder.path()};
    words.insert(words.end(), options.arguments.begin(), options.arguments.end());
    return words;
}

} // namespace

void check_sources(Plan& plan, const Task& task) {
    std::map<std::string, int> uses;
    for (Source& source : plan.sources) {
        for (std::string* file : {&source.import.label_table, &source.protocol.split})
            *file = fs::exists(*file) ? fs::absolute(*file).string() : *file;
        for (std::string& path : source.paths)
            path = fs::exists(path) ? fs::absolute(path).lexically_normal().string() : path;
        const Opened opened = open_source(source, plan, task);
        source.checksum = opened.checksum;
        source.folds = static_cast<int>(opened.folds.size());
        if (source.column.empty()) {
            const std::string& name = opened.request.collection->name;
            source.column = ++uses[name] > 1 ? std::format("{} ({})", name, uses[name]) : name;
        }
        const bool has_classes = opened.request.target->is_categorical();
        if (source.metric.empty() || has_classes != metric_kind(source.metric).is_for_classes)
            source.metric = has_classes ? "accuracy" : "mae";
    }
}

void run_cell(const BenchmarkFolder& folder, const std::string& key, const MemoryBudget& budget,
              const Task& task) {
    const Plan plan = folder.plan();
    const auto cells = cells_of(plan);
    const auto cell = std::ranges::find(cells, key, &Pairing::key);
    if (cell == cells.end())
        throw Error(folder.path().string(), message("the benchmark has no cell %1", in_quotes(key)));
    CellResult result{folder.result(key).folds};
    try {
        fit_missing_folds(*cell, plan, budget, result, [&] { folder.store(key, result); }, task);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        folder.store(
            key, {result.folds, describe(failure).str(), dynamic_cast<const TooLarge*>(&failure) != nullptr});
        throw;
    }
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
