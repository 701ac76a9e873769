#include "engine/graph/filter.h"
#include "engine/graph/layout.h"
#include "engine/graph/structure.h"
#include "engine/graph/summary.h"
#include "engine/graph/target.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace heatprint::test {
namespace {

using testing::ElementsAre;

double gap(const std::vector<Point>& points, int u, int v) {
    return std::hypot(points[u][0] - points[v][0], points[u][1] - points[v][1], points[u][2] - points[v][2]);
}

TEST(Simplify, KeepsTheHeaviestRepeatAndReportsWhatWent) {
    const Collection collection = simplify({.first_node = {0, 4},
                                            .edges = {{0, 1}, {1, 0}, {0, 1}, {2, 2}, {1, 2}, {2, 3}},
                                            .weights = {1, 5, 2, 1, 3, 0}});
    EXPECT_THAT(collection.targets, ElementsAre(1, 0, 2, 1));
    EXPECT_THAT(collection.weights, ElementsAre(5, 5, 3, 3));
    std::vector<std::string> notes;
    std::ranges::transform(collection.notes, std::back_inserter(notes),
                           [](const Message& note) { return note.str(); });
    EXPECT_THAT(notes,
                ElementsAre("Edges listed in both directions, kept once: 1.", "Repeated edges merged: 1.",
                            "Self-loops dropped: 1.", "Edges of zero weight dropped: 1."));
}

TEST(Samples, HoldZacharysClubAndTrulyRegularGraphs) {
    const CollectionPtr club = sample("karate");
    const auto through = triangles(club->graph(0));
    EXPECT_EQ(club->edge_count(), 78);
    EXPECT_EQ(std::accumulate(through.begin(), through.end(), 0.0), 3 * 45);
    EXPECT_THAT((std::array{club->graph(0).degree(0), club->graph(0).degree(32), club->graph(0).degree(33)}),
                ElementsAre(16, 12, 17));
    const CollectionPtr regular = sample("regular:30");
    for (int graph = 0; graph < 30; ++graph)
        EXPECT_THAT(strengths(regular->graph(graph)), testing::Each(6));
}

TEST(Summary, CountsComponentsAndLookAlikes) {
    const CollectionPtr collection = collect({path_graph(4),
                                              {4, {{2, 0}, {0, 3}, {3, 1}}},
                                              star_graph(4),
                                              star_graph(4),
                                              star_graph(4),
                                              {5, {{0, 1}}}});
    const Summary summary =
        summarise(*collection, categorical_column("class", {"a", "a", "a", "b", "b", "b"}));
    EXPECT_THAT(summary.columns[0].values, ElementsAre(1, 1, 1, 1, 1, 4));
    EXPECT_THAT((std::array{summary.distinct, summary.agreeing, summary.conflicting, summary.disconnected}),
                ElementsAre(3, 2, 3, 1));
    EXPECT_DOUBLE_EQ(summary.accuracy_ceiling, 5.0 / 6);
}

TEST(Layout, DrawsNaphthaleneAsTwoRegularHexagons) {
    Shape molecule = cycle_graph(10);
    molecule.edges.push_back({0, 5});
    const auto points = lay_out(*collect({molecule}), 0);
    for (const auto [u, v] : molecule.edges)
        EXPECT_NEAR(gap(points, u, v), 1, 0.05);
    for (const auto [u, v] : {Edge{0, 3}, {1, 4}, {2, 5}, {5, 8}, {6, 9}, {7, 0}})
        EXPECT_NEAR(gap(points, u, v), 2, 0.1);
    EXPECT_GT(gap(points, 2, 7), 3.3) << "the rings lie side by side";
}

TEST(Layout, IsRepeatableAndKeepsNodesAndComponentsApart) {
    const CollectionPtr collection = awkward_graphs();
    for (int graph = 0; graph < collection->size(); ++graph) {
        for (const int dimensions : {2, 3}) {
            const auto points = lay_out(*collection, graph, {dimensions});
            EXPECT_EQ(points, lay_out(*collection, graph, {dimensions}));
            for (int v = 0; v < std::ssize(points); ++v)
                for (int u = 0; u < v; ++u)
                    ASSERT_GT(gap(points, u, v), 0.15) << graph;
        }
    }
}

TEST(Layout, UsesTheFilesCoordinates) {
    Collection collection = *collect({path_graph(3)});
    collection.node_columns = {{"x", {10, 10, 14}}, {"y", {0, 4, 4}}};
    collection.coordinates = {0, 1};
    EXPECT_THAT(lay_out(collection, 0), ElementsAre(Point{0, 0, 0}, Point{0, 1, 0}, Point{1, 1, 0}));
}

TEST(Columns, SortNumbersBeforeTextAndKeepTheirSpelling) {
    const Column column = categorical_column("c", {"10", "b", "+2", "", "2.0", "-1"});
    EXPECT_THAT(column.categories, ElementsAre("-1", "+2", "10", "b"));
    EXPECT_THAT(labelled_rows(column), ElementsAre(0, 1, 2, 4, 5));
    EXPECT_THAT(target_groups({"t", {8, 1, 2, 7, 3, 4, 5, 6}}).values, ElementsAre(3, 0, 0, 3, 1, 1, 2, 2));
}

TEST(Filter, CombinesConditionsOnAnyColumn) {
    const Column size{"nodes", {5, 20, 30, missing}};
    const Column kind = categorical_column("kind", {"toxic", "safe", "toxic", "safe"});
    const std::array columns{&size, &kind};
    EXPECT_THAT(filter_rows(columns, "nodes >= 20, Kind = Toxic"), ElementsAre(2));
    EXPECT_THAT(filter_rows(columns, "nodes != 5"), ElementsAre(1, 2));
    EXPECT_THAT(filter_rows(columns, "safe"), ElementsAre(1, 3));
    EXPECT_EQ(failure_of([&] { filter_rows(columns, "mass < 2"); }), "there is no column \"mass\"");
}

} // namespace
} // namespace heatprint::test
