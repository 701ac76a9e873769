#include "engine/analysis/explanation.h"
#include "engine/evaluation/edits.h"
#include "engine/features/histogram/histogram.h"
#include "engine/io/file_set.h"
#include "engine/storage/recipe_file.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Models, PredictFromAFileWhatTheyPredictedInTheirFold) {
    const Scratch scratch;
    for (const auto& [name, method, placement] : {std::tuple("motifs:40", "NetLSD", Placement::uniform),
                                                  {"regular:40", "FEATHER-S-IL", Placement::mixture},
                                                  {"networks:40", "FEATHER-R", Placement::quantile}}) {
        RunRequest request = small_request(sample(name), method, 2);
        edit_bins(request.candidates[0], {}, [&](ChannelSpec& spec) { spec.placement = placement; });
        const FoldState fold = run_alone(request).folds[0];
        save_model(*fold.model, scratch / "m.model");
        const auto loaded = std::make_shared<Model>(load_model(scratch / "m.model"));
        EXPECT_EQ(loaded->recipe, request.candidates[0]);
        EXPECT_LT(worst_error(Predictor(loaded, request.collection).predict(fold.split->test).values.flat(),
                              fold.predictions->values.flat()),
                  1e-5)
            << method;
    }
}

TEST(Models, AndRecipesOfFormatVersion1StillOpen) {
    const auto model = std::make_shared<Model>(load_model(source_path("tests/formats/version-1.model")));
    const Predictions predictions =
        Predictor(model,
                  collect({{6, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 4}, {1, 4}, {2, 5}}}, cycle_graph(5)}))
            .predict(indices(2));
    EXPECT_THAT(model->target.categories, ElementsAre("house", "ring"));
    EXPECT_THAT((std::array{predictions.answer(0), predictions.answer(1)}), ElementsAre(0, 1));
    const Recipe recipe = load_recipe(source_path("tests/formats/version-1.json"));
    EXPECT_THAT(recipe.histogram.of("clustering/cos/1").placed,
                ElementsAre(PlacedBin{2, std::nullopt, 0.25, 0.05}));
}

TEST(Models, ThatAreDamagedAreRefusedOrHarmless) {
    const Scratch scratch;
    const std::string bytes = read_file(source_path("tests/formats/version-1.model"));
    const auto open = [&](const std::string& content) {
        return failure_of([&] {
            std::ignore = Predictor(std::make_shared<Model>(load_model(scratch.write("m.model", content))),
                                    sample("motifs:2"))
                              .predict(indices(2));
        });
    };
    EXPECT_THAT(open("import os"), HasSubstr("m.model: it is not a Heatprint model"));
    EXPECT_THAT(open(bytes.substr(0, bytes.size() - 1)), HasSubstr("damaged or cut short"));
    std::string newer = bytes;
    newer[newer.find("version\\\":1") + 10] = '9';
    EXPECT_THAT(open(newer), HasSubstr("format version 9"));
    int refused = 0;
    for (std::uint64_t trial = 0; trial < 150; ++trial) {
        std::string altered = bytes;
        altered[mix(trial, 0) % bytes.find("]}}")] = static_cast<char>('0' + trial % 10);
        refused += open(altered).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, 100);
}

TEST(Models, MatchNodeLabelsByNameAndSayWhatIsNew) {
    RunRequest request = small_request(sample("motifs:40"), "FEATHER", 1);
    request.candidates[0].fingerprint.signal_names = {"node:part", "clustering"};
    const ModelPtr model = best_model(run_alone(request));
    const auto with_labels = [&](const std::function<void(Column&)>& change) {
        auto collection = std::make_shared<Collection>(*request.collection);
        change(collection->node_columns[0]);
        return Predictor(model, collection);
    };
    const Predictor shifted = with_labels([](Column& labels) {
        labels.categories.insert(labels.categories.begin(), "bark");
        for (double& code : labels.values)
            ++code;
    });
    EXPECT_TRUE(shifted.predict(indices(40)) == Predictor(model, request.collection).predict(indices(40)));
    EXPECT_THAT(shifted.notes().at(0).str(), HasSubstr("bark"));
    EXPECT_THAT(failure_of([&] { with_labels([](Column& labels) { labels.name = "colour"; }); }),
                HasSubstr("have no labels named \"part\""));
    EXPECT_THAT(failure_of([&] { with_labels([](Column& labels) { labels.categories = {"0", "1"}; }); }),
                HasSubstr("knows none of the node labels"));
}

TEST(Models, CopeWithFewerThanFourBinsOrPoints) {
    for (const int size : {1, 2, 3}) {
        RunRequest request = small_request(sample("motifs:40"), "FEATHER-G-L", 1);
        request.candidates[0].fingerprint.points = request.candidates[0].histogram.all.bins = size;
        request.candidates[0].training.batch = 17; // Leaves a last batch of one graph.
        EXPECT_EQ(run_alone(request).status, RunStatus::finished) << size;
    }
}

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

} // namespace
} // namespace heatprint::test
