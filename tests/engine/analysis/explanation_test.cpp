#include "engine/analysis/explanation.h"
#include "engine/methods/learner_kind.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace heatprint::test {
namespace {

TEST(Explanations, PutAPlantedMotifOnTopAndAddUpToTheScore) {
    const RunRequest request = small_request(sample("motifs"), "FEATHER-G", 12);
    const FoldState fold = run_alone(request).folds[0];
    const Predictor predictor(fold.model, request.collection);
    const Explainer explainer(predictor);
    std::vector<double> hits;
    std::vector<double> reference_scores;
    std::vector<double> scores;
    for (const int graph : std::span(fold.split->test).first(30)) {
        const Explanation explanation = explainer.explain(graph, 0);
        const double total = std::accumulate(explanation.cells.begin(), explanation.cells.end(), 0.0);
        EXPECT_NEAR(std::accumulate(explanation.nodes.begin(), explanation.nodes.end(), 0.0), total, 1e-2);
        const Grid<float> outputs = predictor.scorer().outputs(std::array{graph}, {});
        scores.push_back(outputs(0, 0) - outputs(0, 1));
        reference_scores.push_back(scores.back() - total);
        if (graph % 2 == 1)
            continue;
        // The house is the last five nodes.
        auto order = indices(std::ssize(explanation.nodes));
        std::ranges::sort(order, std::greater(), [&](int node) { return explanation.nodes[node]; });
        hits.push_back(static_cast<double>(std::ranges::count_if(
            std::span(order).first(5), [&](int node) { return node >= std::ssize(order) - 5; })));
    }
    EXPECT_GE(spread_of(hits).mean, 4.8);
    EXPECT_LT(spread_of(reference_scores).deviation, 0.02 * spread_of(scores).deviation);
}

TEST(Explanations, OfAutoAccountForTheHistogramsPartOfTheScore) {
    const auto collection = sample("motifs:60");
    Model model = *best_model(finished(small_request(collection, "Auto", 8)));
    Archive archive = archive_of(model);
    std::ranges::fill(archive.arrays.at("features").flat(), 0);
    model.fitted = model.method.learner().kind().read(archive, model);

    const Predictor predictor(std::make_shared<Model>(model), collection);
    const Explainer explainer(predictor);
    const auto explained = [&](int graph) {
        const auto nodes = explainer.explain(graph, 0).nodes;
        return std::accumulate(nodes.begin(), nodes.end(), 0.0);
    };
    const Grid<float> scores = predictor.scorer().outputs(indices(2), {});
    const double gap = scores(0, 0) - scores(0, 1) - scores(1, 0) + scores(1, 1);
    EXPECT_GT(gap, 1);
    EXPECT_NEAR(explained(0) - explained(1), gap, 0.03 * gap);
}

TEST(Explanations, OfAWholeClassLeaveOutTheFifthThatIsSetAside) {
    const RunRequest request = small_request(sample("motifs:100"), "Majority", 1);
    const ModelPtr model = best_model(finished(request));

    const Cohort tuned = make_cohort(request.collection, *request.target, {});
    auto expected = indices(100);
    std::erase_if(expected, [&](int graph) {
        return graph % 2 == 0 || std::ranges::count(tuned.set_aside, graph) > 0;
    });
    EXPECT_NEAR(static_cast<double>(expected.size()), 40, 1);
    EXPECT_EQ(visible_graphs_of_class(tuned, *model, 1), expected);

    const Cohort whole = make_cohort(request.collection, *request.target, {.sets_aside = false});
    EXPECT_EQ(visible_graphs_of_class(whole, *model, 1).size(), 50U);
}

} // namespace
} // namespace heatprint::test
