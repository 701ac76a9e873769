#include "engine/benchmark/runner.h"
#include "engine/benchmark/studies.h"
#include "engine/io/export/export.h"
#include "engine/storage/benchmark_folder.h"
#include "tests/engine/helpers.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

/// Majority in ten folds, on 100 graphs of which four are sick.
Plan plan_with_a_rare_class(const Scratch& scratch) {
    std::vector<std::string_view> labels(100, "well");
    std::fill_n(labels.begin(), 4, "sick");
    const CollectionPtr collection = collect(noise_graphs(100, 1), {}, {categorical_column("label", labels)});
    export_graphs({*collection, indices(100), collection->graph_columns.data()}, ExportFormat::graphml,
                  scratch / "rare.graphml");

    Plan plan{.sources = {{.paths = {scratch / "rare.graphml"}}}, .methods = named_methods({"Majority"})};
    check_sources(plan);
    return plan;
}

/// Fits what the folder's one cell lacks, and stops once it has `max_folds`.
void go_on(const BenchmarkFolder& folder, std::size_t max_folds) {
    const Benchmark benchmark = folder.load();
    const Pairing cell = cells_of(benchmark.plan).at(0);
    const std::stop_source stop;
    const auto store = [&](const CellResult& result) {
        folder.store(cell.key, result);
        if (result.folds.size() >= max_folds)
            stop.request_stop();
    };

    const auto one_fold_at_a_time = limit_threads(1);
    try {
        fit_cell(cell, benchmark.plan, benchmark.results.at(cell.key), MemoryBudget(), store,
                 {stop.get_token()});
    } catch (const Cancelled&) {
        EXPECT_EQ(folder.result(cell.key).folds.size(), max_folds);
    }
}

TEST(Benchmarks, PoolFoldsThatLackAClassWhereverTheyWereStopped) {
    const Scratch scratch;
    const Plan plan = plan_with_a_rare_class(scratch);
    EXPECT_EQ(plan.sources[0].metric, "auc");

    for (const std::size_t first_stop : {3, 10, 11}) {
        const BenchmarkFolder folder(scratch / std::to_string(first_stop));
        folder.begin(plan);
        go_on(folder, first_stop);
        if (!folder.load().due().empty())
            go_on(folder, SIZE_MAX);

        Benchmark benchmark = folder.load();
        EXPECT_TRUE(benchmark.due().empty());
        for (const char* metric : {"auc", "balanced_accuracy"}) {
            benchmark.plan.sources[0].metric = metric;
            EXPECT_NEAR(standings_of(benchmark).entries[0][0][Measure::score], 0.5, 1e-9)
                << metric << first_stop;
            EXPECT_NEAR(benchmark.results.begin()->second.constant_guess[metric], 0.5, 1e-9)
                << metric << first_stop;
        }
    }
}

} // namespace
} // namespace heatprint::test
