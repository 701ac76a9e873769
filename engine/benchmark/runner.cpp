#include "engine/benchmark/runner.h"

#include "engine/evaluation/run_loop.h"
#include "engine/graph/checksums.h"
#include "engine/io/reader.h"
#include "engine/support/machine.h"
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

void fit_cell(const Pairing& cell, const Plan& plan, const CellResult& earlier, const MemoryBudget& budget,
              const std::function<void(const CellResult&)>& store, const Task& task) {
    CellResult result{.revision = method_revision(recipe_of(cell.source, cell.method))};
    if (!is_outdated(cell, earlier))
        result.folds = earlier.folds;

    try {
        fit_missing_folds(cell, plan, budget, result, [&] { store(result); }, task);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        // Outdated folds stay until there is a new one to replace them.
        if (result.folds.empty())
            result = earlier;
        result.failure = describe(failure).str();
        result.is_too_large = dynamic_cast<const TooLarge*>(&failure) != nullptr;
        store(result);
        throw;
    }
}

} // namespace heatprint
