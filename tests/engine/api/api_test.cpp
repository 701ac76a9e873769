#include "engine/api/heatprint.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Paths of `first_size` nodes and more. Every other one is "marked" by the colour of its first node.
api::GraphArrays marked_paths(int count, int first_size) {
    api::GraphArrays arrays{.graph_columns = {{"kind", {}, {"plain", "marked"}}},
                            .node_columns = {{"colour", {}, {"grey", "red"}}},
                            .target = "kind"};
    for (int graph = 0; graph < count; ++graph) {
        const int nodes = first_size + graph / 2;
        arrays.node_counts.push_back(nodes);
        arrays.edge_counts.push_back(nodes - 1);
        arrays.graph_columns[0].values.push_back(graph % 2);
        for (int v = 0; v < nodes; ++v) {
            arrays.node_columns[0].values.push_back(v == 0 ? graph % 2 : 0);
            if (v > 0)
                arrays.edges.push_back({v - 1, v});
        }
    }
    return arrays;
}

std::vector<std::string> texts_of(const api::Column& column) {
    std::vector<std::string> texts;
    texts.reserve(column.values.size());
    for (const double value : column.values)
        texts.push_back(column.categories.at(std::lround(value)));
    return texts;
}

TEST(Api, EmbedsAndComparesGraphsFromArrays) {
    // One edge has the eigenvalues 0 and 2, and a triangle 0 and twice 3/2.
    const api::Graphs graphs =
        api::build({.node_counts = {2, 3}, .edge_counts = {1, 3}, .edges = {{0, 1}, {0, 1}, {1, 2}, {2, 0}}});
    const api::Array traces =
        api::embed(graphs, {.fingerprint = {.name = "heat", .times = {1}}, .normalization = "none"}).values;

    EXPECT_THAT(traces.shape(), ElementsAre(2, 1));
    EXPECT_THAT(traces.column_names(), ElementsAre("retained@1"));
    EXPECT_THAT(traces.values(), ElementsAre(testing::FloatNear(1 + std::exp(-2.0F), 1e-6F),
                                             testing::FloatNear(1 + 2 * std::exp(-1.5F), 1e-6F)));
    EXPECT_THAT(api::histograms(graphs).shape(), ElementsAre(2, 20, 16, 25));
    EXPECT_THAT(api::neighbours(graphs)["neighbour"].values, ElementsAre(1, 0));
}

TEST(Api, EvaluatesFitsSavesAndPredicts) {
    const api::Graphs graphs = api::build(marked_paths(40, 4));
    const api::Evaluation evaluation = api::evaluate(graphs, {.protocol = {.folds = 4}});
    EXPECT_GT(evaluation.score("accuracy").mean, 0.9);
    EXPECT_EQ(evaluation.score("accuracy").constant_guess, 0.5);
    EXPECT_THROW((void)evaluation.score("mae"), api::InvalidOption);

    const Scratch scratch;
    api::save(api::fit(graphs), scratch / "m.model");
    const api::Model model = api::load(scratch / "m.model");
    const api::Graphs fresh = api::build_for(model, marked_paths(2, 9));
    EXPECT_THAT(texts_of(api::predict(model, fresh)["prediction"]), ElementsAre("plain", "marked"));

    const api::Table evidence = api::explain(model, fresh, "marked");
    const auto& values = evidence["evidence"].values;
    ASSERT_EQ(values.size(), 18U);
    EXPECT_GT(std::accumulate(values.begin() + 9, values.end(), 0.0), 0);
    EXPECT_LT(std::accumulate(values.begin(), values.begin() + 9, 0.0), 0);
}

TEST(Api, RefusesDataThatLacksAnInputOfTheModel) {
    const api::Graphs graphs = api::build(marked_paths(20, 4));
    api::GraphArrays bare = marked_paths(2, 5);
    bare.node_columns.clear();

    const api::Model reads_colours = api::fit(graphs, {.method = {.name = "WL"}});
    EXPECT_THAT(failure_of([&] { api::build_for(reads_colours, bare); }), HasSubstr("\"colour\""));
    EXPECT_THAT(failure_of([&] { api::predict(reads_colours, api::build(bare)); }), HasSubstr("\"colour\""));

    const api::Model reads_structure = api::fit(graphs, {.method = {.name = "NetLSD"}});
    EXPECT_EQ(
        api::predict(reads_structure, api::build_for(reads_structure, bare))["prediction"].values.size(), 2U);
}

TEST(Api, AKernelModelTakesGraphsWithWeightsOrWithout) {
    api::GraphArrays weighted = marked_paths(20, 4);
    weighted.weights.assign(weighted.edges.size(), 2);
    const api::Graphs graphs = api::build(weighted);
    const api::Model model = api::fit(graphs, {.method = {.name = "WL"}});

    EXPECT_EQ(
        api::predict(model, graphs)["probability of marked"].values,
        api::predict(model, api::build_for(model, marked_paths(20, 4)))["probability of marked"].values);
}

TEST(Api, StopsWhenAsked) {
    std::stop_source stop;
    const api::Context context{.stop = stop.get_token(),
                               .on_progress = [&](const std::string&, double) { stop.request_stop(); }};
    const api::Graphs graphs = api::open({"sample:motifs"});
    EXPECT_THAT([&] { api::evaluate(graphs, {}, context); },
                testing::ThrowsMessage<std::exception>("cancelled"));
}

} // namespace
} // namespace heatprint::test
