#include "engine/evaluation/metrics.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/splits.h"
#include "engine/graph/target.h"
#include "engine/numerics/linear.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace heatprint::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

Grid<float> grid_of(std::int64_t columns, const std::vector<float>& values) {
    Grid<float> grid(std::ssize(values) / columns, columns);
    std::ranges::copy(values, grid.data());
    return grid;
}

std::vector<int> all_of(const Split& split) {
    std::vector<int> all;
    for (const auto* part : {&split.train, &split.validation, &split.test})
        all.insert(all.end(), part->begin(), part->end());
    std::ranges::sort(all);
    return all;
}

TEST(Splits, CrossValidationIsStratifiedAndTestsEachGraphOnceARound) {
    const CollectionPtr collection = sample("networks:203");
    Column target = choose_target(*collection);
    std::fill_n(target.values.begin() + 200, 3, missing);
    const auto splits = make_splits(*collection, target, {.repeats = 2}, Tuning::none, 0);
    ASSERT_EQ(splits.size(), 20U);
    std::vector<int> tested(200, 0);
    for (const Split& split : splits) {
        EXPECT_EQ(all_of(split), indices(200));
        EXPECT_EQ(std::ranges::count_if(split.test, [](int graph) { return graph % 4 == 1; }), 5);
        EXPECT_NEAR(static_cast<double>(split.validation.size()), 18, 2);
        for (const int graph : split.test)
            ++tested[graph];
    }
    EXPECT_THAT(tested, testing::Each(2));
    EXPECT_NE(splits[0], splits[10]);
}

TEST(Splits, HoldoutIsFiveTimes65To15To20) {
    const CollectionPtr collection = sample("motifs:200");
    const auto splits =
        make_splits(*collection, choose_target(*collection), {Protocol::holdout}, Tuning::none, 0);
    ASSERT_EQ(splits.size(), 5U);
    for (const Split& split : splits)
        EXPECT_THAT((std::array{split.train.size(), split.validation.size(), split.test.size()}),
                    ElementsAre(130, 30, 40));
}

TEST(Splits, GroupsStayOnOneSideAndTheSetAsideFifthOutOfTheFolds) {
    std::vector<Shape> shapes;
    Column subject{.name = "subject"};
    for (int graph = 0; graph < 120; ++graph) {
        shapes.push_back(path_graph(2 + graph % 40));
        subject.values.push_back(graph % 40);
    }
    Collection collection = *collect(shapes);
    collection.graph_columns = {subject};
    const Column target = choose_target(*sample("motifs:120"));
    for (const char* group : {"subject", "wl-hash"}) {
        const auto splits =
            make_splits(collection, target, {.folds = 4, .group = group}, Tuning::fifth_set_aside, 3);
        ASSERT_EQ(splits.size(), 5U);
        EXPECT_EQ(splits.back().test, Dealer(collection, target, group).set_aside().test);
        EXPECT_EQ(all_of(splits.front()), all_of({splits.back().train, splits.back().validation}));
        for (const Split& split : splits)
            for (const auto* part : {&split.train, &split.validation, &split.test})
                for (const int graph : *part)
                    EXPECT_THAT(*part, testing::Contains((graph + 40) % 120));
    }
}

TEST(Splits, ComeFromAColumnAFolderOrAFile) {
    Collection collection = *sample("motifs:4");
    collection.graph_columns.push_back(categorical_column("part", {"Test", "train", "valid", "train"}));
    const Scratch scratch;
    scratch.write("ogb/train.csv", "1\r\n3\r\n");
    scratch.write("ogb/valid.csv", "2\n");
    scratch.write("ogb/test.csv", "0\n");
    scratch.write("folds.json",
                  R"([{"test": [0], "model_selection": [{"train": [1, 3], "validation": [2]}]}])");
    for (const std::string& source : {std::string("part"), scratch / "ogb", scratch / "folds.json"})
        EXPECT_THAT(read_splits(collection, source), ElementsAre(Split{{1, 3}, {2}, {0}}));
    scratch.write("ogb/test.csv", "0\n3\n");
    EXPECT_THAT(failure_of([&] { read_splits(collection, scratch / "ogb"); }),
                HasSubstr("graph 3 is listed twice"));
    scratch.write("ogb/test.csv", "4\n");
    EXPECT_THAT(failure_of([&] { read_splits(collection, scratch / "ogb"); }),
                HasSubstr("graph 4 is out of range"));
}

TEST(Splits, RefuseTooFewGraphs) {
    const CollectionPtr collection = sample("motifs:6");
    EXPECT_THAT(
        failure_of([&] { make_splits(*collection, choose_target(*collection), {}, Tuning::none, 0); }),
        HasSubstr("6 labelled graphs are too few"));
}

TEST(Metrics, MatchFiguresWorkedOutByHand) {
    // Of the six pairs of a positive and a negative, four are in order and one is a tie.
    const Predictions classes{indices(5),
                              grid_of(2, {0.9F, 0.1F, 0.4F, 0.6F, 0.6F, 0.4F, 0.4F, 0.6F, 0.2F, 0.8F})};
    EXPECT_THAT(measure(classes, categorical_column("c", {"a", "a", "b", "b", "b"})),
                ElementsAre(Pair("accuracy", 0.6), Pair("auc", DoubleNear(4.5 / 6, 1e-12)),
                            Pair("balanced_accuracy", DoubleNear((1.0 / 2 + 2.0 / 3) / 2, 1e-12))));
    EXPECT_THAT(measure({indices(2), grid_of(1, {1, 7})}, {"t", {0, 4}}),
                ElementsAre(Pair("mae", 2), Pair("r2", -0.25), Pair("rmse", std::sqrt(5))));
}

TEST(Linear, SolvesRidgeAndLogisticRegressionsWithKnownAnswers) {
    const Grid<float> x = grid_of(2, {3, 9, 3, 9, 7, 9, 7, 9});
    // Standardised, x is ±1, so w = Σxy / (Σx² + 1) = 8/5 around the mean 12.
    EXPECT_NEAR(fit_linear(x, {"t", {10, 10, 14, 14}}, indices(4)).predict(x, std::array{3})(0, 0), 13.6,
                1e-5);
    // At the optimum w = Σ (y − p)·x = 4(1 − p), where p = σ(w).
    const double p = fit_linear(x, categorical_column("c", {"a", "a", "b", "b"}), indices(4))
                         .predict(x, std::array{3})(0, 1);
    EXPECT_NEAR(std::log(p / (1 - p)), 4 * (1 - p), 1e-4);
    const Grid<float> constant(4, 1, 0);
    const Column uneven = categorical_column("c", {"a", "a", "a", "b"});
    EXPECT_NEAR(fit_linear(constant, uneven, indices(4)).predict(constant, std::array{0})(0, 1), 0.25, 1e-4);
    EXPECT_NEAR(fit_linear(constant, uneven, indices(4), {.class_weights = {1, 3}})
                    .predict(constant, std::array{0})(0, 1),
                0.5, 1e-4);
}

TEST(LearningCurves, CountAFinishedFoldWithItsLastValue) {
    RunState state;
    state.folds = {{.epochs = {{.train_loss = 5}}}, {.epochs = {{.train_loss = 3}, {.train_loss = 1}}}};
    const auto last_mean = [&] { return learning_curves(state, &Epoch::train_loss).together.at(1).mean; };
    EXPECT_EQ(last_mean(), 1);
    state.folds[0].finished = true;
    EXPECT_EQ(last_mean(), 3);
    EXPECT_TRUE(learning_curves(state, &Epoch::validation_loss).together.empty());
}

} // namespace
} // namespace heatprint::test
