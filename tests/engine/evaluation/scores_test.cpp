#include "engine/evaluation/run_description.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>

#include <cmath>

namespace heatprint::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

/// The first graphs are sick, and the others well.
Column diagnoses(int sick, int well) {
    std::vector<std::string_view> cells(sick, "sick");
    cells.insert(cells.end(), well, "well");
    return categorical_column("label", cells);
}

TEST(Metrics, MatchFiguresWorkedOutByHand) {
    // Of the six pairs of a positive and a negative, four are in order and one is a tie. The two graphs of
    // the rarer class come first, and with a tie fourth.
    const Predictions classes{indices(5),
                              grid_of<double>(2, {0.9, 0.1, 0.4, 0.6, 0.6, 0.4, 0.4, 0.6, 0.2, 0.8})};
    EXPECT_THAT(measure(classes, categorical_column("c", {"a", "a", "b", "b", "b"})),
                ElementsAre(Pair("accuracy", 0.6), Pair("auc", DoubleNear(4.5 / 6, 1e-12)),
                            Pair("average_precision", DoubleNear((1.0 / 1 + 2.0 / 4) / 2, 1e-12)),
                            Pair("balanced_accuracy", DoubleNear((1.0 / 2 + 2.0 / 3) / 2, 1e-12))));
    EXPECT_THAT(measure({indices(2), grid_of<double>(1, {1, 7})}, {"t", {0, 4}}),
                ElementsAre(Pair("mae", 2), Pair("r2", -0.25), Pair("rmse", std::sqrt(5))));
}

TEST(Metrics, AveragePrecisionIsTheMeanPrecisionAtEachPositive) {
    // With the k-th positive in place 3k − 2, the precision there is k / (3k − 2).
    constexpr int positives = 7;
    Predictions ranked{indices(3 * positives), {3 * positives, 2}};
    for (int place = 0; place < 3 * positives; ++place) {
        ranked.values(place, 1) = 1.0 / (1 + place);
        ranked.values(place, 0) = 1 - ranked.values(place, 1);
    }
    double expected = 0;
    for (int k = 1; k <= positives; ++k)
        expected += k / (3.0 * k - 2) / positives;

    EXPECT_NEAR(
        measure(ranked, classes_in_turn("active", 3 * positives, {"1", "0", "0"})).at("average_precision"),
        expected, 1e-12);
    EXPECT_EQ(positive_class(classes_in_turn("active", 3, {"1", "1", "0"})), 1)
        << "1 beside 0, even if common";
}

TEST(Scores, AreHeadedByTheMetricsThatSuitTheTarget) {
    EXPECT_THAT(headline_metrics(diagnoses(40, 60)), ElementsAre("accuracy"));
    EXPECT_THAT(headline_metrics(diagnoses(22, 540)), ElementsAre("auc", "average_precision"));
    EXPECT_THAT(headline_metrics({"mass", {1, 2}}), ElementsAre("mae"));
}

TEST(Scores, StandBesideAGuessFromTheTrainingGraphsAlone) {
    const Column mass{"mass", {1, 3, 10, 14}};
    const auto answers = std::make_shared<Predictions>(std::vector{2, 3}, grid_of<double>(1, {11, 13}));
    const FoldScore fold = score_fold(answers, mass, indices(2));

    EXPECT_THAT(fold.guess, ElementsAre(2));
    EXPECT_EQ(score_text(summarise_scores({&fold}, mass), "mae", false).str(),
              "MAE 1.000 (constant guess 10.000)");
    EXPECT_THAT(score_guess(diagnoses(1, 5), indices(4), {4, 5}).guess, ElementsAre(0.25, 0.75));
}

TEST(Scores, OfTheMajorityAreAtChanceWhereFoldsLackAClass) {
    RunRequest request = small_request(collect(noise_graphs(100, 1), {}, {diagnoses(4, 96)}), "Majority", 1);

    // With 100 folds each tests one graph, and leaving out a sick one lowers the share of the sick.
    for (const int folds : {10, 100}) {
        request.recipe.protocol.folds = folds;
        const RunState state = finished(request);
        EXPECT_TRUE(state.scores.is_pooled);
        EXPECT_THAT(protocol_note(request, state).str(), HasSubstr("Some folds lack a class"));

        for (const auto& [name, expected] : {std::pair("accuracy", 0.96),
                                             {"balanced_accuracy", 0.5},
                                             {"auc", 0.5},
                                             {"average_precision", 0.04}}) {
            EXPECT_NEAR(state.scores.metrics.at(name).mean, expected, 1e-9) << name << folds;
            EXPECT_NEAR(state.scores.constant_guess.at(name), expected, 1e-9) << name << folds;
        }
    }
}

TEST(Scores, OfFoldsWithOneGraphOrItsCopiesAreRankedTogether) {
    for (const int copies : {1, 3}) {
        const Column target = diagnoses(2 * copies, 2 * copies);
        std::vector<FoldScore> folds;
        for (const double sick : {0.9, 0.3, 0.4, 0.1}) {
            std::vector<int> tested;
            std::vector<int> others;
            for (const int graph : indices(std::ssize(target.values)))
                (graph / copies == std::ssize(folds) ? tested : others).push_back(graph);

            Grid<double> answers(copies, 2, sick);
            for (int row = 0; row < copies; ++row)
                answers(row, 1) = 1 - sick;
            folds.push_back(score_fold(std::make_shared<Predictions>(tested, answers), target, others));
        }

        const Scores scores = summarise_scores({folds.data(), &folds[1], &folds[2], &folds[3]}, target);
        EXPECT_EQ(scores.metrics.at("auc").mean, 0.75) << "three of the four pairs are in order";
        EXPECT_EQ(scores.constant_guess.at("auc"), 0.5);
        EXPECT_EQ(scores.constant_guess.at("accuracy"), 0.5);
        EXPECT_EQ(scores.constant_guess.at("balanced_accuracy"), 0.5);
    }
}

TEST(Scores, CountOnlyPairsWithinAFoldForTheAuc) {
    // The sick graph leads its own fold, and the fold without one gives higher chances to all.
    const Column target = diagnoses(1, 5);
    std::vector<FoldScore> folds;
    for (const auto& [tested, chances] : {std::pair(std::vector{0, 1, 2}, std::array{0.3, 0.2, 0.1}),
                                          {std::vector{3, 4, 5}, std::array{0.6, 0.5, 0.4}}}) {
        Grid<double> answers(3, 2);
        for (int row = 0; row < 3; ++row) {
            answers(row, 0) = chances.at(row);
            answers(row, 1) = 1 - chances.at(row);
        }
        folds.push_back(score_fold(std::make_shared<Predictions>(tested, answers), target, indices(6)));
    }

    const Scores scores = summarise_scores({folds.data(), &folds[1]}, target);
    EXPECT_EQ(scores.metrics.at("auc").mean, 1);
    EXPECT_EQ(scores.metrics.at("average_precision").mean, 0.25) << "it comes fourth of all";
}

TEST(LearningCurves, CountAFinishedFoldWithItsLastValue) {
    RunState state;
    state.folds.resize(2);
    state.folds[0].epochs = {{.train_loss = 5}};
    state.folds[1].epochs = {{.train_loss = 3}, {.train_loss = 1}};
    const auto last_mean = [&] { return learning_curves(state, &Epoch::train_loss).together.at(1).mean; };
    EXPECT_EQ(last_mean(), 1);
    state.folds[0].finished = true;
    EXPECT_EQ(last_mean(), 3);
    EXPECT_TRUE(learning_curves(state, &Epoch::validation_loss).together.empty());
}

} // namespace
} // namespace heatprint::test
