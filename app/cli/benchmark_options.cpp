#include "app/cli/benchmark_options.h"

#include "engine/api/detail/recipes.h"
#include "engine/benchmark/runner.h"
#include "engine/benchmark/table_text.h"
#include "engine/evaluation/edits.h"
#include "engine/storage/benchmark_lock.h"
#include "engine/support/text.h"

#include <algorithm>
#include <iostream>

namespace heatprint::cli {

std::vector<Option> BenchmarkOptions::options() {
    std::vector<std::string> metrics;
    std::ranges::transform(metric_kinds(), std::back_inserter(metrics), &MetricKind::name);
    return options_of(protocol_) +
           std::vector<Option>{
               {"--metric", &metric_,
                "What the table shows (default accuracy, auc for unbalanced classes, or mae)", metrics},
               {"--slurm", &slurm_,
                "Run as a Slurm job array, with --threads CPUs for each task (default 2)"},
               {"--gpu", &gpu_, "Ask Slurm for a GPU for each task"},
               {"--sbatch", &sbatch_,
                "More options for sbatch, such as --sbatch='--partition=gpu --time=4:00:00'"},
               {"--no-wait", &no_wait_, "Only submit; merge later with benchmark --merge"},
               {"--plan", &only_plans_, "Fit nothing; only store the plan, to be run later or elsewhere"},
               {"--json", &json_, "Print JSON"},
               output_option(output_,
                             "A folder for the results. Folds that it has already are not fitted again")};
}

void BenchmarkOptions::apply(Plan& plan, const Invocation& invocation) const {
    if (!slurm_ && (gpu_ || no_wait_ || !sbatch_.empty()))
        throw UsageError(message("--gpu, --sbatch and --no-wait go with --slurm"));

    if (invocation.has_seed())
        plan.seed = invocation.context().seed;
    if (const auto device = named<Device>(invocation.context().device); device != Device::automatic)
        plan.device = device;

    for (Source& source : plan.sources) {
        source.protocol = api::protocol_for(protocol_, source.protocol);
        if (!metric_.empty())
            source.metric = metric_;
    }

    const bool is_nearest = plan.sources.front().protocol.kind == Protocol::random_splits;
    for (Contender& method : plan.methods) {
        if (is_nearest && !method.recipe.is_nearest())
            as_usage([&] { set_protocol(method.recipe, {.kind = Protocol::random_splits}); });
        api::apply_settings(protocol_, method.recipe);
    }
}

// The metric and the device may change, since every fold has all metrics.
void BenchmarkOptions::go_on(const Invocation& invocation, bool only_merges) {
    folder().check_tables();
    if (!only_merges || !metric_.empty() || invocation.context().device != name_of(Device::automatic))
        lock_ = lock_benchmark(folder().path());

    const Plan stored = folder().plan();
    Plan plan = stored;
    apply(plan, invocation);
    if (plan.seed != stored.seed ||
        !std::ranges::equal(plan.sources, stored.sources, {}, &Source::protocol, &Source::protocol) ||
        !std::ranges::equal(plan.methods, stored.methods, {}, &Contender::recipe, &Contender::recipe))
        throw UsageError(message(
            "these options differ from the folder's benchmark; name the collections to start another"));
    if (plan.device != stored.device || !metric_.empty())
        folder().store(plan);
}

void BenchmarkOptions::begin(Plan plan, Invocation& invocation) {
    apply(plan, invocation);
    for (const Pairing& cell : cells_of(plan))
        as_usage([&] { validate(recipe_of(cell.source, cell.method)); });
    folder().check_tables();

    check_sources(plan, invocation.progress().task());
    invocation.progress().clear();

    lock_ = lock_benchmark(folder().path());
    folder().begin(std::move(plan));
}

void BenchmarkOptions::run(Invocation& invocation) const {
    if (only_plans_)
        return;
    CellOptions options;
    if (!invocation.memory().empty())
        options.arguments = {"--memory", invocation.memory()};
    if (slurm_) {
        SlurmOptions slurm{invocation.threads().value_or(2), gpu_, !no_wait_};
        for (const std::string_view word : split(sbatch_, " "))
            if (!word.empty())
                slurm.arguments.emplace_back(word);
        return run_on_slurm(folder(), options, slurm);
    }
    options.arguments.insert(options.arguments.end(), {"--threads", std::to_string(thread_count())});
    run_locally(folder(), options);
}

void BenchmarkOptions::report(Invocation& invocation) const {
    const Benchmark benchmark = folder().load();
    const Standings table = standings_of(benchmark);
    folder().store_tables(table);
    if (json_)
        invocation.progress().note(outdated_note(benchmark));
    std::cout << (json_ ? json_table(table) : markdown_table(table, false)) << std::flush;
    int failed = 0;
    for (std::size_t method = 0; method < table.methods.size(); ++method) {
        for (std::size_t column = 0; const Standings::Entry& entry : table.entries[method]) {
            if (const std::string& name = table.columns[column++].name; !entry.failure.empty())
                invocation.progress().note(
                    message("%1 on %2: %3", table.methods[method], name, entry.failure));
            failed += entry.failure.empty() || entry.is_too_large ? 0 : 1;
        }
    }
    if (failed > 0)
        throw Error(message("cells that failed: %1. The same command tries them again", failed));
}

} // namespace heatprint::cli
