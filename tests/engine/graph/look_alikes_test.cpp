#include "engine/graph/generators.h"
#include "engine/graph/look_alikes.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace heatprint::test {
namespace {

using testing::ElementsAre;

Shape scrambled(Shape shape, std::uint64_t seed) {
    const auto order = shuffled(indices(shape.nodes), seed);
    for (Edge& edge : shape.edges)
        edge = {order[edge[0]], order[edge[1]]};
    return shape;
}

TEST(LookAlikes, ConsiderEveryInputAndNothingElse) {
    const std::vector<Column> columns{categorical_column("element", {"C", "O", "O", "C", "C", "O", "C", "N"}),
                                      {"charge", {0.0, 1.5, 1.5, -0.0, 0.0, 2.5, 0.0, 1.5}},
                                      {"id", {1, 2, 3, 4, 5, 6, 7, 8}}};
    const std::vector shapes(4, path_graph(2));
    const Column label = categorical_column("label", {"a", "b", "a", "a"});
    EXPECT_THAT(look_alike_groups(*collect(shapes, columns, {label})), ElementsAre(0, 0, 2, 3));
    EXPECT_THAT(look_alike_groups(
                    *collect(shapes, columns, {label}, {.roles = {parse_role_choice("charge=unused")}})),
                ElementsAre(0, 0, 0, 3));
}

TEST(LookAlikes, ConsiderWeights) {
    EdgeList list;
    for (int graph = 0; graph < 3; ++graph)
        list.add_graph(4, path_graph(4).edges);
    list.weights = {1, 2, 3, 3, 2, 1, 2, 1, 3};
    EXPECT_THAT(look_alike_groups(build_collection({.list = list})), ElementsAre(0, 0, 2));
}

TEST(LookAlikes, JoinCopiesOfRegularGraphsAndNoOthers) {
    std::vector<Shape> shapes{cycle_graph(12), disjoint_union({cycle_graph(6), cycle_graph(6)}),
                              disjoint_union({cycle_graph(5), cycle_graph(7)})};
    // The ten circulant graphs of the CSL benchmark, no two of which are isomorphic.
    for (const int skip : {2, 3, 4, 5, 6, 9, 11, 12, 13, 16}) {
        shapes.push_back(cycle_graph(41));
        for (int v = 0; v < 41; ++v)
            shapes.back().edges.push_back({v, (v + skip) % 41});
    }
    // Shrikhande's graph and the rook's graph, which are strongly regular with the same parameters.
    for (const auto& steps : {std::vector<Edge>{{0, 1}, {1, 0}, {1, 1}}, {{0, 1}, {0, 2}, {1, 0}, {2, 0}}}) {
        shapes.push_back({16});
        for (int v = 0; v < 16; ++v)
            for (const auto [down, right] : steps)
                shapes.back().edges.push_back({v, (v / 4 + down) % 4 * 4 + (v + right) % 4});
    }
    Random random(1);
    for (const int nodes : {40, 40, 40, 1000, 1000, 1000})
        shapes.push_back({nodes, random_regular(nodes, 3, random)});

    const std::size_t originals = shapes.size();
    for (std::size_t i = 0; i < originals; ++i)
        shapes.push_back(scrambled(shapes[i], i));
    const auto groups = look_alike_groups(*collect(shapes));
    for (std::size_t i = 0; i < shapes.size(); ++i)
        EXPECT_EQ(groups[i], i % originals) << i;
}

} // namespace
} // namespace heatprint::test
