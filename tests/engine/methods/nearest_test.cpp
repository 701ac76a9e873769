#include "engine/evaluation/edits.h"
#include "engine/io/reader.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <set>

namespace heatprint::test {
namespace {

using testing::ElementsAre;

RunRequest nearest_request(const CollectionPtr& collection, const std::string& method) {
    RunRequest request = small_request(collection, method, 1);
    request.recipe = named_recipe(method);
    set_protocol(request.recipe, {.kind = Protocol::random_splits, .repeats = 4});
    return request;
}

TEST(NearestNeighbourProtocol, AnswersWithTheNearestTrainingGraph) {
    // Each graph's target is its own number, which shows who answered.
    const CollectionPtr collection = sample("networks:30");
    std::vector<std::vector<float>> signatures;
    for (const char* method : {"heat", "netsimile"}) {
        const bool is_heat = method == std::string("heat");
        Column numbers{.name = "number"};
        signatures.clear();
        for (int graph = 0; graph < 30; ++graph) {
            const auto own = is_heat ? spectrum_trace(dense_spectrum(collection->graph(graph)),
                                                      log_spaced({0.01, 100}, 250))
                                     : dense_descriptor(method, collection->graph(graph));
            auto& rounded = signatures.emplace_back(own.begin(), own.end());
            std::ranges::replace_if(rounded, [](float value) { return std::abs(value) < 1e-9F; }, 0);
            numbers.values.push_back(graph);
        }
        RunRequest request = nearest_request(collection, method);
        request.target = std::make_shared<Column>(numbers);
        const RunState state = run_alone(request);
        ASSERT_EQ(state.status, RunStatus::finished) << state.stage.str();
        std::set<std::vector<int>> tests;
        for (const FoldState& fold : state.folds) {
            const Split& split = *fold.split;
            ASSERT_THAT((std::array{split.train.size(), split.validation.size(), split.test.size()}),
                        ElementsAre(24, 0, 6));
            tests.insert(split.test);
            for (int i = 0; i < 6; ++i) {
                EXPECT_THAT(split.train, testing::Not(testing::Contains(split.test[i])));
                const int nearest = std::ranges::min(split.train, {}, [&](int graph) {
                    return plain_distance(signatures[split.test[i]], signatures[graph],
                                          is_heat ? Metric::euclidean : Metric::canberra);
                });
                EXPECT_NEAR(fold.predictions->values(i, 0), nearest, 1e-5);
            }
        }
        EXPECT_EQ(tests.size(), 4U);
    }
}

TEST(NearestNeighbourProtocol, FitsNoBinsOnTestGraphs) {
    // One test graph becomes a huge star, which would stretch the range of the bins for all others.
    const auto run = [](int replaced) {
        const CollectionPtr networks = sample("networks:50");
        auto shapes = shapes_of(*networks);
        if (replaced >= 0)
            shapes[replaced] = disjoint_union(std::vector(40, star_graph(100)));

        const Column numbers{"number", evenly_spaced({0, 49}, 50)};
        RunRequest request = nearest_request(networks, "GeoScattering-G");
        request.collection = collect(shapes);
        request.target = std::make_shared<Column>(numbers);
        request.recipe.protocol.repeats = 1;
        return run_alone(request).folds.at(0);
    };
    const FoldState plain = run(-1);
    const FoldState altered = run(plain.split->test[0]);
    ASSERT_EQ(altered.split->test, plain.split->test);
    EXPECT_EQ(worst_error(altered.predictions->values.flat().subspan(1),
                          plain.predictions->values.flat().subspan(1)),
              0);
}

TEST(NearestNeighbourProtocol, BreaksTiesWithoutFavouringTheFilesOrder) {
    std::vector<std::string_view> labels(40, "late");
    std::fill_n(labels.begin(), 10, "early");
    const CollectionPtr copies =
        collect(std::vector(40, cycle_graph(5)), {}, {categorical_column("label", labels)});
    RunRequest request = nearest_request(copies, "heat");
    request.recipe.protocol.repeats = 200;
    EXPECT_NEAR(mean_score(request, "accuracy"), (10.0 * 9 + 30 * 29) / (40 * 39), 0.06);
}

TEST(NearestNeighbourProtocol, MeetsThePostersHeatRow) {
    const std::string path = data_path("tu/MUTAG");
    if (path.empty())
        GTEST_SKIP() << "MUTAG is absent";
    RunRequest request = nearest_request(std::make_shared<Collection>(open_collection(path)), "heat");
    request.recipe.protocol.repeats.reset();
    const RunState state = run_alone(request);
    EXPECT_EQ(state.folds.size(), 100U);
    EXPECT_NEAR(state.scores.metrics.at("accuracy").mean, 0.8647, 0.02);
}

} // namespace
} // namespace heatprint::test
