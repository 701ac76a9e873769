#include "engine/evaluation/edits.h"
#include "engine/io/file_set.h"
#include "engine/methods/predictor.h"
#include "engine/storage/model_file.h"
#include "engine/storage/recipe_file.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>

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
        edit_bins(request.recipe, {}, [&](ChannelSpec& spec) { spec.placement = placement; });
        const FoldState fold = run_alone(request).folds[0];
        save_models({fold.model}, scratch / "m.model");
        const ModelPtr loaded = load_models(scratch / "m.model").at(0);
        EXPECT_EQ(loaded->method, request.recipe.method());
        EXPECT_LT(worst_error(Predictor(loaded, request.collection).predict(fold.split->test).values.flat(),
                              fold.predictions->values.flat()),
                  1e-5)
            << method;
    }
}

TEST(Models, AndRecipesOfFormatVersion1StillOpen) {
    const ModelPtr model = load_models(source_path("tests/formats/version-1.model")).at(0);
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
            std::ignore = Predictor(load_models(scratch.write("m.model", content)).at(0), sample("motifs:2"))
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

TEST(Models, AreRefusedWithOneBitFlippedAnywhere) {
    const Scratch scratch;
    const ModelPtr model = best_model(finished(small_request(sample("motifs:24"), "Structure-blind", 1)));

    for (const auto& models : {std::vector{model}, {model, model}}) {
        save_models(models, scratch / "m.model");
        const std::string bytes = read_file(scratch / "m.model");
        ASSERT_EQ(load_models(scratch / "m.model").size(), models.size());

        for (std::size_t place = 0; place < bytes.size(); ++place) {
            std::string flipped = bytes;
            flipped[place] = static_cast<char>(bytes[place] ^ (1 << mix(1, place) % 8));
            ASSERT_THAT(failure_of([&] { load_models(scratch.write("m.model", flipped)); }),
                        HasSubstr("m.model"))
                << place;
        }
    }
}

TEST(Models, CannotPassForAVersionWithoutAChecksum) {
    std::string bytes = bytes_of(*best_model(finished(small_request(sample("motifs:24"), "Majority", 1))));
    bytes[bytes.find("version\\\":3") + 10] = '2';
    EXPECT_THAT(failure_of([&] { parse_model(bytes); }), HasSubstr("damaged"));
}

TEST(Models, OfSeveralTargetsShareAFile) {
    const Scratch scratch;
    RunRequest request = small_request(sample("motifs:24"), "FEATHER", 1);
    const ModelPtr of_classes = best_model(finished(request));
    request.target = std::make_shared<Column>("Mass", evenly_spaced({1, 2}, 24));
    const ModelPtr of_numbers = best_model(finished(request));

    save_models({of_classes, of_numbers}, scratch / "m.model");
    const auto loaded = load_models(scratch / "m.model");
    ASSERT_EQ(loaded.size(), 2U);
    EXPECT_TRUE(bytes_of(*loaded[0]) == bytes_of(*of_classes));
    EXPECT_TRUE(bytes_of(*loaded[1]) == bytes_of(*of_numbers));
    EXPECT_EQ(find_model(loaded, "mass"), loaded[1]);
    EXPECT_EQ(find_model(loaded, "volume"), nullptr);
}

TEST(Models, KeepTheirOriginAndSayIfTheyAreNotFinal) {
    const RunRequest request = small_request(sample("motifs:24"), "FEATHER", 1);
    Model model = *best_model(finished(request));
    const auto notes_for = [&](ModelOrigin origin) {
        model.origin = origin;
        return Predictor(std::make_shared<Model>(parse_model(bytes_of(model))), request.collection).notes();
    };

    EXPECT_THAT(notes_for(ModelOrigin::fold).at(0).str(), HasSubstr("the model of one fold"));
    EXPECT_THAT(notes_for(ModelOrigin::unfinished).at(0).str(), HasSubstr("did not finish"));
    EXPECT_TRUE(notes_for(ModelOrigin::final_fit).empty());
}

TEST(Models, MatchNodeLabelsByNameAndSayWhatIsNew) {
    RunRequest request = small_request(sample("motifs:40"), "FEATHER", 1);
    request.recipe.fingerprint.signal_names = {"node:part", "clustering"};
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
    EXPECT_THAT(shifted.notes().at(1).str(), HasSubstr("bark"));
    EXPECT_THAT(failure_of([&] { with_labels([](Column& labels) { labels.name = "colour"; }); }),
                HasSubstr("the model reads the node column \"part\""));
    EXPECT_THAT(failure_of([&] { with_labels([](Column& labels) { labels.categories = {"0", "1"}; }); }),
                HasSubstr("knows none of the node labels"));
}

TEST(Models, CopeWithFewerThanFourBinsOrPoints) {
    for (const int size : {1, 2, 3}) {
        RunRequest request = small_request(sample("motifs:40"), "FEATHER-G-L", 1);
        request.recipe.fingerprint.points = size;
        request.recipe.histogram.all.bins = size;
        request.recipe.protocol.group = no_group;
        request.recipe.learner.set(batch_setting, 17); // Leaves a last batch of one graph.
        EXPECT_EQ(run_alone(request).status, RunStatus::finished) << size;
    }
}

} // namespace
} // namespace heatprint::test
