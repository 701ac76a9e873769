#include "engine/benchmark/paired_test.h"
#include "engine/benchmark/studies.h"
#include "engine/benchmark/table_text.h"

#include <gmock/gmock.h>

#include <array>
#include <cmath>

namespace heatprint::test {
namespace {

using testing::HasSubstr;

TEST(PairedTest, MatchesTheClosedFormForTwoDegreesOfFreedom) {
    // The mean is 2 and s² is 1, and there p = 1 − t/√(2 + t²).
    const double t = 2 / std::sqrt(1.0 / 3 + 0.5);
    EXPECT_NEAR(corrected_t_test(std::array{1.0, 2.0, 3.0}, 0.5), 1 - t / std::sqrt(2 + t * t), 1e-12);
    EXPECT_THAT(holm_adjusted({0.04, missing, 0.01, 0.03}),
                testing::Pointwise(testing::NanSensitiveDoubleNear(1e-12), {0.06, missing, 0.03, 0.06}));
}

TEST(Standings, RankErrorsDownwardsAndKeepNamesAsText) {
    Benchmark benchmark{{.sources = {{.column = "=a|b_50%", .metric = "mae", .folds = 3}},
                         .methods = named_methods({"WL", "GIN", "Auto", "P-GNN"}),
                         .keys = {"a", "b", "c", "d"}}};
    const auto cells = cells_of(benchmark.plan);
    for (int fold = 0; fold < 3; ++fold)
        for (const int method : {0, 1})
            benchmark.results[cells[method].key].folds[fold] = {
                {{"mae", (1 + method) * (1 + 0.01 * fold)}}, 2, 1};
    benchmark.results[cells[2].key] = {};
    benchmark.results[cells[3].key] = {.failure = "too much", .is_too_large = true};
    const Standings table = standings_of(benchmark);
    EXPECT_THAT(markdown_table(table),
                HasSubstr("| =a\\|b\\_50% |\n| --- | --- |\n| WL | **1.010** ± 0.008 |\n| GIN | 2.020 ± "
                          "0.016\\* |\n| Auto |  |\n| P-GNN | out of memory |"));
    EXPECT_THAT(latex_table(table), HasSubstr("Method & =a\\textbar{}b\\_50\\% \\\\"));
    EXPECT_THAT(csv_table(table), HasSubstr("\n'=a|b_50%,WL,mae,1.01"));
}

TEST(Standings, NeverPoolFoldsOfTwoRevisions) {
    const Source source{.column = "pooled", .metric = "mae", .folds = 1};
    Benchmark benchmark{{.sources = {source, source}, .methods = named_methods({"WL"}), .keys = {"a", "b"}}};
    benchmark.results["a"] = {.folds = {{0, {.metrics = {{"mae", 1}}}}}, .revision = "older"};
    benchmark.results["b"] = {};
    EXPECT_THAT(benchmark.due(), testing::ElementsAre("a", "b"));

    benchmark.results["b"] = {.folds = {{0, {.metrics = {{"mae", 3}}}}},
                              .revision = method_revision(recipe_of(source, benchmark.plan.methods[0]))};
    EXPECT_THAT(benchmark.due(), testing::ElementsAre("a"));
    EXPECT_EQ(standings_of(benchmark).entries[0][0][Measure::score], 3);
}

} // namespace

} // namespace heatprint::test
