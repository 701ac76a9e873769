#include "engine/evaluation/folds.h"
#include "engine/evaluation/prediction_table.h"
#include "engine/io/writers.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"

#include <gmock/gmock.h>

#include <sstream>

namespace heatprint::test {
namespace {

using testing::ElementsAre;

std::string csv_of(const std::vector<Column>& table) {
    std::ostringstream text;
    write_csv_columns(text, table);
    return text.str();
}

std::vector<std::string> names_in(const std::vector<Column>& table) {
    std::vector<std::string> names;
    std::ranges::transform(table, std::back_inserter(names), &Column::name);
    return names;
}

TargetPredictions toxicity() {
    return {{.name = "toxic", .categories = {"0", "1"}, .meanings = {"mutagen", "harmless"}},
            {indices(2), grid_of<double>(2, {0.25, 0.75, 1, 0})}};
}

TEST(PredictionTables, HaveTheInputsColumnsAndTheLegendsNames) {
    const CollectionPtr collection =
        collect({path_graph(2), path_graph(3)}, {},
                {categorical_column("name", {"zinc", "argon"}), {"mass", {1.5, missing}}});

    EXPECT_EQ(csv_of(prediction_table(*collection, {toxicity()})),
              "graph,name,mass,prediction,probability of mutagen,probability of harmless\n"
              "0,zinc,1.5,harmless,0.25,0.75\n"
              "1,argon,,mutagen,1,0\n");
}

TEST(PredictionTables, NameEachOfSeveralTargetsAndKeepEveryDigit) {
    const TargetPredictions time{{.name = "time"}, {indices(2), grid_of<double>(1, {1700000000.5, 2})}};

    EXPECT_EQ(
        csv_of(prediction_table(*collect({path_graph(2), path_graph(3)}), {time, toxicity()})),
        "graph,time prediction,toxic prediction,toxic probability of mutagen,toxic probability of harmless\n"
        "0,1700000000.5,harmless,0.25,0.75\n"
        "1,2,mutagen,1,0\n");
}

TEST(PredictionTables, RenameInputsWhoseNamesTheyNeed) {
    const CollectionPtr collection =
        collect({path_graph(2), path_graph(3)}, {},
                {{"graph", {7, 8}}, {"input prediction", {1, 2}}, {"prediction", {3, 4}}});
    const auto table = prediction_table(*collection, {toxicity()});

    EXPECT_THAT(names_in(table),
                ElementsAre("graph", "input graph", "input prediction", "input input prediction",
                            "prediction", "probability of mutagen", "probability of harmless"));
    EXPECT_THAT(table.at(3).values, ElementsAre(3, 4));
}

TEST(PredictionTables, OfTestsComeInTheInputsOrderWithEachGraphsFold) {
    RunRequest request = small_request(sample("motifs:40"), "FEATHER", 1);
    request.tuning = Tuning::fifth_set_aside;
    const RunState state = finished(request);
    const auto table = test_prediction_table({{request, state}});

    EXPECT_THAT(names_in(table), ElementsAre("graph", request.target->name, "prediction",
                                             "probability of house", "probability of ring", "fold"));
    EXPECT_THAT(table.at(0).values, testing::ElementsAreArray(indices(40)));
    for (int fold = 0; const char* name : {"0", "1", "set-aside"}) {
        const Predictions& predictions = *state.folds.at(fold++).predictions;
        for (int row = 0; const int graph : predictions.graphs) {
            EXPECT_EQ(table.at(5).text(graph), name);
            EXPECT_EQ(table.at(4).values[graph], predictions.values(row++, 1));
        }
    }
}

TEST(PredictionTables, OfTestsLeaveAGapWhereATargetHasOne) {
    Column toxic = classes_in_turn("toxic", 24, {"no", "yes"});
    Column mass{"mass", evenly_spaced({1, 2}, 24)};
    toxic.values[3] = missing;
    mass.values[5] = missing;

    RunRequest request = small_request(collect(noise_graphs(24, 1)), "Majority", 1);
    request.recipe.protocol.repeats = 2;
    request.strata = std::make_shared<Column>(joint_strata({toxic, mass}));
    std::vector<RunResult> runs;
    for (const Column& target : {toxic, mass}) {
        request.target = std::make_shared<Column>(target);
        runs.push_back({request, finished(request)});
    }

    const auto table = test_prediction_table(runs);
    ASSERT_EQ(table.at(0).values.size(), 48U) << "a row for each graph in each round";
    for (int row = 0; row < 48; ++row) {
        const int graph = row / 2;
        EXPECT_EQ(table[0].values[row], graph);
        EXPECT_EQ(std::isnan(require_column(table, "toxic prediction").values[row]), graph == 3);
        EXPECT_EQ(std::isnan(require_column(table, "mass prediction").values[row]), graph == 5);
    }
}

} // namespace
} // namespace heatprint::test
