#include "engine/graph/random_graphs.h"
#include "engine/io/reader.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

TEST(RandomGraphs, HaveTheAskedDegreeAndDoNotDependOnThreads) {
    for (const std::string model : {"regular", "erdos-renyi", "block", "small-world", "preferential"}) {
        const std::string path = "generate:" + model + ":graphs=300:nodes=100:degree=6:blocks=20";
        const Collection collection = open_collection(path);
        EXPECT_NEAR(2.0 * collection.edge_count() / collection.node_count(), 6, 0.13) << model;
        const auto limit = limit_threads(1);
        EXPECT_EQ(open_collection(path).targets, collection.targets) << model;
        EXPECT_NE(open_collection(path + ":seed=1").targets, collection.targets) << model;
    }
}

TEST(RandomGraphs, BlocksMixAsAsked) {
    const Collection collection =
        generate({.models = {GraphModel::block}, .graphs = 1, .nodes = 4000, .degree = 10, .mixing = 0.3});
    double between = 0;
    for (int v = 0; v < 4000; ++v)
        for (const int u : collection.graph(0).neighbours(v))
            between += u / 1000 != v / 1000 ? 0.5 : 0;
    EXPECT_NEAR(between / collection.edge_count(), 0.3, 0.015);
}

TEST(RandomGraphs, CountTheCliquesOfACompleteGraph) {
    for (const auto& [size, count] : {std::pair(3, 35), {4, 35}, {5, 21}})
        EXPECT_THAT(
            generate({.models = {GraphModel::regular}, .graphs = 2, .nodes = 7, .degree = 6, .cliques = size})
                .graph_columns.at(0)
                .values,
            testing::Each(count));
}

TEST(RandomGraphs, RefuseWhatCannotBe) {
    for (const auto& [text, cause] : {std::pair("regular:nodes=7:degree=3", "no regular graph"),
                                      {"block:nodes=2.5", "nodes=2.5"},
                                      {"block:node=3", "node=3"},
                                      {"small-world:degree=3", "even degree"},
                                      {"block:nodes=1e9", "nodes must lie"},
                                      {"tree", "not one of"}})
        EXPECT_THAT(failure_of([&] { generate(parse_generator(text)); }), testing::HasSubstr(cause));
}

} // namespace

} // namespace heatprint::test
