#include "engine/benchmark/runner.h"
#include "engine/evaluation/results.h"
#include "engine/io/archive.h"
#include "engine/io/reader.h"
#include "engine/methods/predictor.h"
#include "engine/storage/benchmark_folder.h"
#include "engine/storage/model_file.h"
#include "engine/storage/project.h"
#include "engine/storage/recipe_file.h"
#include "tests/engine/helpers.h"
#include "tests/support/dense_oracle.h"

#include <gmock/gmock.h>

#include <format>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::string format_path(const std::string& name) {
    return source_path("tests/formats/" + name);
}

/// The cell as it would be if it were fitted today.
CellResult refitted(const Pairing& cell, const Plan& plan) {
    CellResult result;
    fit_cell(cell, plan, {}, MemoryBudget(), [&](const CellResult& latest) { result = latest; });
    return result;
}

/// Checks that a stored benchmark is complete, and that today's splits and fits give its accuracies.
void expect_repeatable(const Benchmark& benchmark) {
    EXPECT_THAT(benchmark.due(), IsEmpty());
    for (const Pairing& cell : cells_of(benchmark.plan)) {
        const CellResult today = refitted(cell, benchmark.plan);
        const CellResult& stored = benchmark.results.at(cell.key);
        ASSERT_EQ(stored.folds.size(), today.folds.size());
        for (const auto& [index, fold] : stored.folds)
            EXPECT_EQ(fold.metrics.at("accuracy"), today.folds.at(index).metrics.at("accuracy")) << cell.key;
    }
}

class EarlierRecipes : public testing::TestWithParam<int> {
protected:
    static Recipe with(const std::string& members) {
        return parse_recipe(
            std::format(R"({{"format": "heatprint-recipe", "version": {}, {}}})", GetParam(), members),
            "r.json");
    }
};
INSTANTIATE_TEST_SUITE_P(, EarlierRecipes, testing::Values(1, 2, 3), testing::PrintToStringParamName());

TEST_P(EarlierRecipes, GetTheLearnerThatTheirFlagsMeant) {
    for (const auto& [members, learner] :
         {std::pair(R"("pooled": false)", "Network"),
          {R"("pooled": true)", "Linear"},
          {R"("fingerprint": {"name": "fgsd"})", "Linear"},
          {R"("histogram": {"learnable": true})", "Network-L"},
          {R"("pooled": true, "histogram": {"learnable": true})", "Linear"},
          {R"("pooled": true, "protocol": {"kind": "1nn"})", "1-NN"},
          {R"("protocol": {"kind": "1nn", "normalization": "empty"})", "1-NN-histograms"},
          {R"("histogram": {"learnable": true}, "protocol": {"kind": "1nn"})", "1-NN-histograms"},
          {R"("learner": "", "pooled": true)", "Linear"},
          {R"("learner": "Auto")", "Auto"},
          {R"("learner": "WL-OA", "pooled": true)", "WL-OA"},
          {R"("learner": "GIN", "histogram": {"learnable": true})", "GIN"},
          {R"("learner": "Majority")", "Majority"}}) {
        const Recipe recipe = with(members);
        EXPECT_EQ(recipe.learner, Learner(learner)) << members;
        EXPECT_EQ(parse_recipe(recipe_text(recipe), ""), recipe) << members;
    }
}

TEST_P(EarlierRecipes, KeepTheSettingsThatTheirLearnerRead) {
    const auto settings = [](const std::string& members) {
        return with(R"("training": {"epochs": 7, "batch": 8, "rate": 0.5, "class_weights": true}, )" +
                    members)
            .learner.changes();
    };
    const ParameterValues all{{"epochs", 7}, {"batch", 8}, {"rate", 0.5}, {"class_weights", 1}};

    EXPECT_EQ(settings(R"("protocol": {"normalization": "complete"})"), all);
    EXPECT_EQ(settings(R"("learner": "GIN")"), all);
    EXPECT_EQ(settings(R"("learner": "Auto")"), (ParameterValues{{"epochs", 7}, {"class_weights", 1}}));
    EXPECT_EQ(settings(R"("pooled": true)"), (ParameterValues{{"class_weights", 1}}));
    EXPECT_EQ(settings(R"("pooled": true, "protocol": {"kind": "1nn", "normalization": "complete"})"),
              (ParameterValues{{"normalization", static_cast<double>(Normalization::complete)}}));
}

TEST_P(EarlierRecipes, HideTheFifthThatTheyWereTunedWithoutOrSayThatTheyCannot) {
    const auto tuned = [](const std::string& protocol) {
        return with(R"("histogram": {"all": {"bins": 9}}, "protocol": )" + protocol);
    };

    EXPECT_EQ(tuning_of(tuned("{}")), Tuning::fifth_set_aside);
    EXPECT_EQ(tuned("{}").protocol.group, no_group);
    for (const char* protocol :
         {R"({"fifth_seen": true})", R"({"set_aside": false})", R"({"group": "subject"})"})
        EXPECT_EQ(tuning_of(tuned(protocol)), Tuning::on_all_graphs) << protocol;
    EXPECT_EQ(with(R"("pooled": true)").protocol.group, "") << "a named method takes today's splits";
}

TEST(StoredFiles, OfRecipeVersion3Open) {
    const Recipe recipe = load_recipe(format_path("version-3.json"));
    EXPECT_EQ(recipe_title(recipe).str(), "Auto, edited");
    EXPECT_EQ(recipe.histogram.all.bins, 2);
    EXPECT_FALSE(recipe.tuning.sets_aside);
}

TEST(StoredFiles, OfModelVersion2PredictAsTheyDid) {
    const ModelPtr model = load_models(format_path("version-2.model")).at(0);
    const auto saved_again = std::make_shared<const Model>(parse_model(bytes_of(*model)));

    for (const ModelPtr& opened : {model, saved_again}) {
        EXPECT_EQ(opened->origin, ModelOrigin::unknown);
        EXPECT_LT(difference_from_table(Predictor(opened, sample("motifs:16")).predict(indices(16)),
                                        format_path("version-2-predictions.csv")),
                  1e-4);
    }
}

TEST(StoredFiles, OfBenchmarkVersion1KeepTheirCellsAndSplits) {
    const Benchmark benchmark = BenchmarkFolder(format_path("benchmark-1")).load();
    EXPECT_EQ(benchmark.plan.sources.at(0).protocol.group, no_group);
    EXPECT_DOUBLE_EQ(standings_of(benchmark).entries[0][0][Measure::score], (1 + 5.0 / 6) / 2);
    expect_repeatable(benchmark);
}

TEST(StoredFiles, OfBenchmarkVersion1HandTheirNormalizationTo1NN) {
    const Benchmark benchmark = BenchmarkFolder(format_path("benchmark-1-nearest")).load();
    const Source& source = benchmark.plan.sources.at(0);
    const Learner on_traces = recipe_of(source, benchmark.plan.methods.at(0)).learner;

    EXPECT_EQ(on_traces.name(), "1-NN");
    EXPECT_EQ(on_traces.get(normalization_setting), static_cast<double>(Normalization::complete));
    EXPECT_EQ(recipe_of(source, benchmark.plan.methods.at(1)).learner.name(), "1-NN-histograms");
    expect_repeatable(benchmark);
}

TEST(StoredFiles, OfRecipeVersion4Open) {
    const Recipe recipe = load_recipe(format_path("version-4.json"));
    EXPECT_EQ(recipe.learner.name(), "Auto");
    EXPECT_EQ(recipe.learner.changes(), (ParameterValues{{"epochs", 4}, {"class_weights", 1}}));
    EXPECT_EQ(recipe.fingerprint.parameters, (ParameterValues{{"last_frequency", 2}}));
    EXPECT_EQ(recipe.protocol.group, no_group);
    EXPECT_EQ(recipe.tuning, (TuningHistory{true, true, false, "class", TargetKind::classes}));
}

TEST(StoredFiles, OfModelVersion3PredictAsTheyDid) {
    const ModelPtr model = load_models(format_path("version-3.model")).at(0);
    EXPECT_EQ(model->origin, ModelOrigin::final_fit);
    EXPECT_THAT(model->schema.value_or(Schema()).names(Level::node, Role::category), ElementsAre("part"));
    EXPECT_LT(difference_from_table(Predictor(model, sample("motifs:16")).predict(indices(16)),
                                    format_path("version-3-predictions.csv")),
              1e-4);
}

TEST(StoredFiles, OfProjectVersion2KeepTheirRunAndItsFifth) {
    const Project project = load_project(format_path("version-2.heatprint"));
    const auto collection = std::make_shared<const Collection>(open_together(project.paths, project.import));
    EXPECT_EQ(difference_from(project.checksums, *collection).str(), "");

    const RunState& state = project.runs.at(0).state;
    EXPECT_THAT(state.schema->names(Level::node, Role::unused), ElementsAre("part"));
    EXPECT_FALSE(state.set_aside_scores.empty());
    ASSERT_EQ(state.folds.size(), 3U);
    for (const FoldState& fold : state.folds)
        EXPECT_LT(worst_error(Predictor(fold.model, collection).predict(fold.split->test).values.flat(),
                              fold.predictions->values.flat()),
                  1e-4);
}

TEST(StoredFiles, OfBenchmarkVersion2KeepTheirPooledScores) {
    // Each fold tests one graph, so it has no AUC by itself.
    const Benchmark benchmark = BenchmarkFolder(format_path("benchmark-2")).load();
    EXPECT_THAT(benchmark.due(), IsEmpty());
    EXPECT_EQ(standings_of(benchmark).entries[0][0][Measure::score], 0.5);
    EXPECT_EQ(benchmark.results.begin()->second.constant_guess.at("auc"), 0.5);
}

/// What a user of 0.3.0 stored. It lies beside the public data sets.
class ReleasedFiles : public testing::Test {
protected:
    void SetUp() override {
        const std::string path = data_path("../released/0.3.0.tar.xz");
        if (path.empty())
            GTEST_SKIP() << "released/0.3.0.tar.xz is absent";
        for (const auto& [name, bytes] : unpack(read_file(path), path, {}))
            scratch.write(name, bytes);
    }

    Scratch scratch;
};

TEST_F(ReleasedFiles, ModelsPredictAsTheyDid) {
    const auto molecules = std::make_shared<const Collection>(open_collection(scratch / "molecules.csv"));
    for (const std::string name : {"Auto", "FEATHER", "GIN", "WL-OA", "network"}) {
        const Predictor predictor(load_models(scratch / (name + ".model")).at(0), molecules);
        EXPECT_LT(
            difference_from_table(predictor.predict(indices(molecules->size())), scratch / (name + ".csv")),
            1e-4)
            << name;
    }
}

TEST_F(ReleasedFiles, TheProjectKeepsItsLinkAndItsConfusionMatrixAlsoWhenSavedAgain) {
    save_project(load_project(scratch / "molecules.heatprint"), scratch / "again.heatprint");

    for (const char* name : {"molecules.heatprint", "again.heatprint"}) {
        const Project project = load_project(scratch / name);
        const auto molecules =
            std::make_shared<const Collection>(open_together(project.paths, project.import));
        const SavedRun& run = project.runs.at(0);
        EXPECT_EQ(difference_from(project.checksums, *molecules).str(), "");
        EXPECT_TRUE(run.is_on_data);

        // As in confusion.csv.
        EXPECT_THAT(confusion_matrix(gather_predictions(run.state, false), *run.request.target).flat(),
                    ElementsAre(33, 2, 2, 23));
        for (const FoldState& fold : run.state.folds)
            EXPECT_LT(worst_error(Predictor(fold.model, molecules).predict(fold.split->test).values.flat(),
                                  fold.predictions->values.flat()),
                      1e-4);
    }
}

TEST_F(ReleasedFiles, TheBenchmarkKeepsItsTable) {
    const BenchmarkFolder folder(scratch / "benchmark");
    const Standings table = standings_of(folder.load());

    // As in its table.csv.
    EXPECT_THAT(table.methods, ElementsAre("Majority", "WL"));
    EXPECT_NEAR(table.entries[0][0][Measure::score], 0.583333, 1e-6);
    EXPECT_NEAR(table.entries[0][0].p, 0.150163, 1e-6);
    EXPECT_NEAR(table.entries[1][0][Measure::score], 0.8, 1e-6);
    EXPECT_NEAR(table.entries[1][0].deviation, 0.070711, 1e-6);
    EXPECT_EQ(failure_of([&] { folder.store_tables(table); }), "");
    expect_repeatable(folder.load());
}

} // namespace
} // namespace heatprint::test
