#include "engine/features/graph_features.h"
#include "engine/graph/set_graph.h"
#include "engine/graph/traversal.h"
#include "engine/numerics/gram.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <cmath>
#include <format>
#include <map>
#include <numeric>
#include <set>

namespace heatprint::test {
namespace {

using testing::ElementsAre;

Grid<float> gram_of(const Collection& collection, const FeatureSpec& spec) {
    Grid<float> gram(collection.size(), collection.size(), 0);
    add_gram(count_features(collection, indices(collection.size()), spec), {}, gram);
    return gram;
}

TEST(GraphKernels, PathAndTriangleHaveTheValuesCountedByHand) {
    const auto graphs = collect({path_graph(3), complete_graph(3)});
    EXPECT_THAT(gram_of(*graphs, {GraphKernel::shortest_path, 1, {}, false}).flat(),
                ElementsAre(20, 24, 24, 36));
    EXPECT_THAT(gram_of(*graphs, {GraphKernel::wl, 1, {}, false}).flat(), ElementsAre(14, 12, 12, 18));
    EXPECT_THAT(gram_of(*graphs, {GraphKernel::wl_oa, 1, {}, false}).flat(), ElementsAre(6, 4, 4, 6));
    EXPECT_NEAR(gram_of(*graphs, {GraphKernel::wl, 1})(0, 1), 12 / std::sqrt(14 * 18), 1e-6);
}

/// By the definitions, with colours spelled out as text.
std::map<std::string, double> plain_counts(const Graph& graph, const Column* labels, GraphKernel kernel) {
    std::vector<std::string> colours(graph.size);
    for (int v = 0; labels != nullptr && v < graph.size; ++v)
        colours[v] = labels->text(graph.first_node + v);
    std::map<std::string, double> counts;
    for (int v = 0; kernel == GraphKernel::shortest_path && v < graph.size; ++v)
        for (int u = 0; const int hops : Traversal(graph).hops_from(v))
            counts[std::format("{} {} {}", colours[v], colours[u++], hops)] += hops > 0 ? 1 : 0;
    for (int round = 0; kernel != GraphKernel::shortest_path && round <= 2; ++round) {
        auto next = colours;
        for (int v = 0; v < graph.size; ++v) {
            ++counts[colours[v]];
            std::multiset<std::string> around;
            for (const int u : graph.neighbours(v))
                around.insert(colours[u] + ",");
            next[v] =
                "(" + colours[v] + ":" + std::accumulate(around.begin(), around.end(), std::string()) + ")";
        }
        colours = next;
    }
    return counts;
}

TEST(GraphKernels, FollowTheirDefinitions) {
    for (const auto& collection : {awkward_graphs(), sample("motifs:70")}) {
        const auto columns = collection->schema.names(Level::node, Role::category);
        for (const GraphKernel kernel : {GraphKernel::shortest_path, GraphKernel::wl, GraphKernel::wl_oa}) {
            const Grid<float> gram = gram_of(*collection, {kernel, 2, columns, false});
            std::vector<std::map<std::string, double>> counts(collection->size());
            for (int g = 0; g < collection->size(); ++g)
                counts[g] = plain_counts(collection->graph(g), collection->node_labels(), kernel);
            for (int g = 0; g < collection->size(); ++g) {
                for (int h = 0; h < collection->size(); ++h) {
                    double expected = 0;
                    for (const auto& [feature, count] : counts[g])
                        if (const auto other = counts[h].find(feature); other != counts[h].end())
                            expected += kernel == GraphKernel::wl_oa ? std::min(count, other->second)
                                                                     : count * other->second;
                    ASSERT_NEAR(gram(g, h), expected, 1e-6 * expected) << name_of(kernel) << g << " " << h;
                }
            }
        }
    }
}

TEST(SetGraphs, HaveTheSizesThatCountingGives) {
    const auto graphs = collect({cycle_graph(7), complete_graph(5)});
    const SetGraph pairs = all_pairs(graphs->graph(0));
    EXPECT_EQ(pairs.size(), 21);
    EXPECT_EQ(pairs.targets.size(), 2U * 7 * 5) << "m(n − 2) edges";
    EXPECT_THAT(connected_triples(graphs->graph(0)).is_clique,
                testing::AllOf(testing::SizeIs(7), testing::Each(0)));
    const SetGraph triples = connected_triples(graphs->graph(1));
    EXPECT_THAT(triples.is_clique, testing::AllOf(testing::SizeIs(10), testing::Each(1)));
    EXPECT_EQ(triples.targets.size(), 10U * 3 * 2);
}

} // namespace

} // namespace heatprint::test
