// A fit depends on no graph that it must not see.
#include "engine/methods/learner_kind.h"
#include "engine/methods/predictor.h"
#include "engine/storage/model_file.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"

#include <gmock/gmock.h>

#include <cmath>

namespace heatprint::test {
namespace {

// The graphs come in this order: training, validation, test, and without a label.
constexpr int first_validation = 18;
constexpr int first_test = 24;
constexpr int first_unlabelled = 30;
constexpr int graph_count = 33;

/// From `first_altered` on, the graphs have another structure, and other weights, node values and labels.
CollectionPtr graphs_altered_from(int first_altered) {
    CollectionParts parts{.target = "class"};
    Column mass{.name = "mass"};
    Column atom{.name = "atom", .categories = {"B", "C", "N"}};
    Column classes{.name = "class", .categories = {"a", "b", "c"}};
    Column amounts{.name = "amount"};

    for (int index = 0; index < graph_count; ++index) {
        const bool is_altered = index >= first_altered;
        Random random(index);
        const Shape shape = is_altered ? noise_graph(14, 70, random) : noise_graph(8, 9 + index % 3, random);
        parts.list.add_graph(shape.nodes, shape.edges);

        std::uniform_real_distribution<double> draw(1, is_altered ? 500 : 2);
        while (parts.list.weights.size() < parts.list.edges.size())
            parts.list.weights.push_back(draw(random));
        for (int v = 0; v < shape.nodes; ++v) {
            mass.values.push_back(draw(random));
            atom.values.push_back(is_altered ? 2 * (v % 2) : 1 + v % 3 / 2);
        }

        const int label = is_altered ? 2 : index % 3;
        classes.values.push_back(index < first_unlabelled ? label : missing);
        amounts.values.push_back(index < first_unlabelled ? draw(random) : missing);
    }

    parts.node_columns = {mass, atom};
    parts.graph_columns = {
        classes, amounts,
        split_column(first_validation, first_test - first_validation, graph_count - first_test)};
    return std::make_shared<Collection>(build_collection(std::move(parts)));
}

/// The learner on the features of a named method, on the split in the column "part".
RunRequest request_for(const std::string& learner, const std::string& features,
                       const CollectionPtr& collection, const std::string& target) {
    RunRequest request = small_request(collection, features, 1);
    request.target = std::make_shared<Column>(choose_target(*collection, target));
    request.recipe.protocol = {.kind = Protocol::own_split, .split = "part"};

    request.recipe.learner = Learner(learner);
    for (const auto& [setting, value] : {std::pair(epochs_setting, 2), {class_weights_setting, 1}})
        if (request.recipe.learner.has(setting))
            request.recipe.learner.set(setting, value);
    return request;
}

/// A run keeps no model of a learner that memorises, so that is fitted here as the run would fit it.
ModelPtr model_of(const RunRequest& request) {
    const LearnerKind& kind = request.recipe.learner.kind();
    if (!kind.memorises)
        return finished(request).folds.at(0).model;

    const Method method = request.recipe.method();
    FeatureCache cache(request.collection);
    if (kind.prepare != nullptr)
        kind.prepare(method, cache, {});
    const Split split = planned_splits(request).at(0);
    return std::make_shared<Model>(fit(method, TrainingSet(*request.target, split.train, split.validation),
                                       {cache, mix(request.seed, 0)}));
}

std::vector<std::string> learner_names() {
    std::vector<std::string> names;
    std::ranges::transform(learner_kinds(), std::back_inserter(names), &LearnerKind::name);
    return names;
}

class EveryLearnerKind : public testing::TestWithParam<std::string> {
protected:
    /// Features that are fitted in every way, and some that all folds share, each with a kind of target.
    static constexpr std::array variants{std::pair("Auto", "class"), std::pair("FEATHER-G", "amount")};
};
INSTANTIATE_TEST_SUITE_P(, EveryLearnerKind, testing::ValuesIn(learner_names()), [](const auto& about) {
    std::string name = about.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST_P(EveryLearnerKind, WritesTheSameModelWhateverTheGraphsThatItMustNotSee) {
    const int first_hidden = learner_kind(GetParam()).needs_validation ? first_test : first_validation;

    for (const auto& [features, target] : variants) {
        const auto bytes_with = [&](int first_altered) {
            return bytes_of(
                *model_of(request_for(GetParam(), features, graphs_altered_from(first_altered), target)));
        };
        const std::string unaltered = bytes_with(graph_count);
        EXPECT_TRUE(bytes_with(first_hidden) == unaltered) << features;
        EXPECT_FALSE(bytes_with(first_validation - 3) == unaltered) << "a training graph must count";
    }
}

TEST_P(EveryLearnerKind, PredictsFromItsFileWhatItPredictedInItsRun) {
    const CollectionPtr collection = graphs_altered_from(graph_count);

    for (const auto& [features, target] : variants) {
        const RunRequest request = request_for(GetParam(), features, collection, target);
        const ModelPtr model = model_of(request);
        const auto loaded = std::make_shared<const Model>(parse_model(bytes_of(*model)));
        const PredictionsPtr tested = finished(request).folds.at(0).predictions;

        const Predictions repeated = Predictor(loaded, collection).predict(tested->graphs);
        EXPECT_EQ(repeated, Predictor(model, collection).predict(tested->graphs)) << features;
        EXPECT_LT(worst_error(repeated.values.flat(), tested->values.flat()), 1e-4) << features;
        EXPECT_TRUE(bytes_of(*loaded) == bytes_of(*model)) << features;
    }
}

TEST(Fits, OfSignalsBinsAndTargetsUseNoTestGraph) {
    for (const auto& [method, target] :
         {std::pair("FEATHER", "class"), {"FEATHER-G-IL", "amount"}, {"GeoScattering-G", "class"}}) {
        const auto fold_with = [&](int first_altered) {
            RunRequest request = request_for(named_recipe(method).learner.name(), method,
                                             graphs_altered_from(first_altered), target);
            request.recipe.fingerprint.signal_names = {"log-degree", "node:mass", "node:atom"};
            return finished(request).folds.at(0);
        };
        const FoldState plain = fold_with(graph_count);
        const FoldState altered = fold_with(first_test);

        EXPECT_TRUE(bytes_of(*plain.model) == bytes_of(*altered.model)) << method;
        EXPECT_FALSE(*plain.predictions == *altered.predictions) << method;
    }
}

TEST(Fits, OfGinOnRegularGraphsIgnoreAnIrregularOneWithoutALabel) {
    const CollectionPtr regular = sample("regular:40");
    Column target = choose_target(*regular);
    target.values.back() = missing;
    auto shapes = shapes_of(*regular);
    const auto first_model = [&] {
        RunRequest request = small_request(collect(shapes, {}, {target}), "GIN", 3);
        request.recipe.protocol.group = no_group;
        return bytes_of(*finished(request).folds.at(0).model);
    };

    const std::string among_regular = first_model();
    shapes.back() = star_graph(12);
    EXPECT_TRUE(first_model() == among_regular);
}

TEST(ValidationParts, OfTheUserAreNotFittedOn) {
    const CollectionPtr motifs = sample("motifs:80");
    const CollectionPtr collection =
        collect(shapes_of(*motifs), {}, {choose_target(*motifs), split_column(40, 20, 20)});

    for (const std::string method : {"Auto", "FEATHER", "Majority"}) {
        RunRequest request = small_request(collection, method, 8);
        request.recipe.protocol = {.kind = Protocol::own_split, .split = "part"};
        const RunState right = finished(request);

        Column wrong = *request.target;
        std::fill_n(wrong.values.begin() + 40, 20, 1);
        request.target = std::make_shared<Column>(wrong);
        const RunState mislabelled = finished(request);
        EXPECT_EQ(*mislabelled.folds.at(0).predictions, *right.folds.at(0).predictions) << method;
        EXPECT_EQ(mislabelled.scores.constant_guess, right.scores.constant_guess) << method;
    }
}

TEST(ValidationParts, OfTheUserMeasureAutosCurve) {
    const CollectionPtr motifs = sample("motifs:80");
    Column target = choose_target(*motifs);
    for (double& label : std::span(target.values).subspan(40, 20))
        label = 1 - label;
    RunRequest request = small_request(
        collect(shapes_of(*motifs), motifs->node_columns, {target, split_column(40, 20, 20)}), "Auto", 8);
    EXPECT_FALSE(has_validation_curve(request, finished(request)));

    request.recipe.protocol = {.kind = Protocol::own_split, .split = "part"};
    const RunState state = finished(request);
    EXPECT_TRUE(has_validation_curve(request, state));
    EXPECT_GT(state.scores.metrics.at("accuracy").mean, 0.85);
    EXPECT_LT(state.folds.at(0).epochs.back().validation_score, 0.15) << "the part's labels are reversed";
}

} // namespace
} // namespace heatprint::test
