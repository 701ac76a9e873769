#include "engine/benchmark/runner.h"

#include "engine/evaluation/edits.h"
#include "engine/evaluation/folds.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_loop.h"
#include "engine/graph/checksums.h"
#include "engine/io/reader.h"
#include "engine/methods/network.h"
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

std::string checksum_of_source(const RunRequest& request, const std::vector<FoldState>& folds) {
    std::uint64_t hash = hash_of(checksum_of(*request.target));
    for (const auto& [part, sum] : checksums_of(*request.collection))
        if (!part.starts_with("graph:"))
            hash = mix(hash, hash_of(part + sum));
    for (const RoleChoice& choice : request.collection->schema.import.roles)
        hash = mix(hash, hash_of(role_choice_text(choice)));

    for (const FoldState& fold : folds)
        for (const auto* part : {&fold.split->train, &fold.split->validation, &fold.split->test})
            hash = std::accumulate(part->begin(), part->end(), mix(hash, part->size()), mix);
    return std::format("{:016x}", hash);
}

Opened open_source(const Source& source, const Plan& plan, const Task& task) {
    const auto collection =
        std::make_shared<const Collection>(open_together(source.paths, source.import, task));
    RunRequest request{
        .collection = collection,
        .target = std::make_shared<Column>(choose_target(*collection, source.target, source.target_kind)),
        .recipe = named_recipe(default_method),
        .device = plan.device,
        .seed = plan.seed};
    set_protocol(request.recipe, source.protocol);

    const auto folds = plan_folds(request, find_groups(request, task));
    return {request, folds, checksum_of_source(request, folds)};
}

/// A state in which the run goes on from the result's folds.
RunState state_after(const CellResult& result, const Opened& opened) {
    RunState state{.winners = opened.folds};
    for (int index = 0; index < std::ssize(state.winners); ++index) {
        if (!result.folds.contains(index))
            continue;
        FoldState& fold = state.winners[index];
        fold.tried = 1;
        if (const PredictionsPtr& predictions = result.folds.at(index).predictions) {
            if (predictions->graphs != fold.split->test ||
                predictions->values.columns() !=
                    std::max<std::int64_t>(1, std::ssize(opened.request.target->categories)))
                throw Error(message("the file is damaged"));
            fold.score = score_fold(predictions, *opened.request.target, known_graphs(fold));
        }
    }
    return state;
}

FoldResult result_of(const FoldState& fold, const RunState& state, double seconds) {
    return {.metrics = fold.score.metrics,
            .train = std::ssize(fold.split->train) + std::ssize(fold.split->validation),
            .test = std::ssize(fold.split->test),
            .epochs = std::ssize(fold.epochs),
            .seconds = seconds,
            .epoch_seconds = fold.epoch_seconds,
            .preparation_seconds = state.shared_seconds + fold.seconds - fold.epoch_seconds,
            .peak_bytes = peak_memory(),
            .peak_gpu_bytes = state.device == Device::cuda ? neural_module().gpu_peak() : 0};
}

/// What the folds that have finished say only together.
Metrics pooled_scores(const RunState& state, const Column& target) {
    const Scores scores = summarise_folds(state.winners, FoldRole::protocol, target);
    Metrics pooled;
    if (scores.is_pooled)
        for (const auto& [name, spread] : scores.metrics)
            pooled[name] = spread.mean;
    return pooled;
}

void fit_missing_folds(const Pairing& cell, const Plan& plan, const MemoryBudget& budget, CellResult& result,
                       const std::function<void()>& store, const Task& task) {
    Opened opened = open_source(cell.source, plan, task);
    if (opened.checksum != cell.source.checksum)
        throw Error(cell.source.paths.front(),
                    message("the data has changed since the benchmark was planned; start it again"));
    opened.request.recipe = recipe_of(cell.source, cell.method);
    opened.request.budget = budget;
    const auto held = budget.charge(opened.request.collection->bytes());
    const bool is_pooled = std::ranges::any_of(opened.folds, [&](const FoldState& fold) {
        return lacks_class(*opened.request.target, fold.split->test);
    });

    RunState state = state_after(result, opened);
    result.constant_guess = constant_guess_scores(opened.folds, *opened.request.target);
    result.pooled = pooled_scores(state, *opened.request.target);

    // Each stored result is whole, since a stop may come at any time, even after the last fold.
    const Stopwatch watch;
    double counted_seconds = 0;
    const auto store_new_folds = [&] {
        for (int index = 0; index < std::ssize(state.winners); ++index) {
            FoldState& fold = state.winners[index];
            if (!fold.finished || result.folds.contains(index))
                continue;
            const double seconds = watch.seconds() - counted_seconds;
            counted_seconds += seconds;
            result.folds[index] = result_of(fold, state, seconds);
            if (is_pooled) {
                result.folds[index].predictions = fold.predictions;
                result.pooled = pooled_scores(state, *opened.request.target);
            }

            fold.model = nullptr;
            state.folds[index].model = nullptr;
            store();
        }
    };

    std::mutex mutex;
    execute_run(opened.request, {task.stop}, [&](const std::function<void(RunState&)>& change) {
        const std::scoped_lock lock(mutex);
        change(state);
        store_new_folds();
        task.report(message("%1 on %2", cell.method.name, cell.source.column), state.progress);
    });
    store();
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
        // So that the table can name the column that the schema groups by.
        const Schema& schema = opened.request.collection->schema;
        if (!schema.names(Level::graph, Role::group).empty())
            source.protocol.group = grouping_of(source.protocol, schema);
        source.checksum = opened.checksum;
        source.folds = static_cast<int>(opened.folds.size());
        if (source.column.empty()) {
            std::string name = opened.request.collection->name;
            const auto has_other_target = [&](const Source& other) {
                return other.paths.size() == source.paths.size() && other.target != source.target &&
                       fs::weakly_canonical(other.paths.front()) ==
                           fs::weakly_canonical(source.paths.front());
            };
            if (std::ranges::any_of(plan.sources, has_other_target))
                name += ": " + opened.request.target->name;
            const int use = ++uses[name];
            source.column = use > 1 ? std::format("{} ({})", name, use) : name;
        }
        const bool has_classes = opened.request.target->is_categorical();
        if (source.metric.empty() || has_classes != metric_kind(source.metric).is_for_classes)
            source.metric = headline_metrics(*opened.request.target).front();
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
