#include "engine/evaluation/edits.h"
#include "engine/features/fingerprint/pooling.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/placement.h"
#include "engine/graph/components.h"
#include "engine/graph/generators.h"
#include "engine/graph/layout.h"
#include "engine/graph/structure.h"
#include "engine/methods/network.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace heatprint::test {
namespace {

using testing::HasSubstr;

constexpr int copies = 1001;

Shape tile(std::uint64_t seed) {
    Random random(seed);
    return disjoint_union({{46, preferential_attachment(46, 2, random)}, Shape{1}, path_graph(3)});
}

/// A tile, and a large graph of its copies.
CollectionPtr tile_and_copies() {
    static_assert(50 * copies > large_graph_nodes);
    return renumbered(*collect({tile(1), disjoint_union(std::vector(copies, tile(1)))}), 1);
}

Recipe small_recipe(const std::string& method) {
    Recipe recipe = named_recipe(method);
    recipe.fingerprint.points = std::min(recipe.fingerprint.points, 5);
    recipe.fingerprint.steps = std::min(recipe.fingerprint.steps, 3);
    return recipe;
}

std::vector<double> per_copy(std::span<const float> values) {
    std::vector<double> shares;
    std::ranges::transform(values, std::back_inserter(shares), [](double value) { return value / copies; });
    return shares;
}

TEST(Streaming, CountsWhatTheComponentsCountOnAnyNumberOfThreads) {
    const CollectionPtr collection = tile_and_copies();
    for (const char* method : {"FEATHER-G", "FEATHER-R", "GeoScattering-S", "NetLSD-G"}) {
        const Recipe recipe = small_recipe(method);
        const FingerprintStore store(fit_fingerprint(collection, recipe.fingerprint, {}));
        const Bins bins = fit_bins(store, recipe.histogram, std::array{0});
        const Grid<float> counts = histograms(store, bins, indices(2));
        EXPECT_LT(worst_error(per_copy(counts.row(1)), counts.row(0)), 1e-4) << method;
        const auto limit = limit_threads(1);
        EXPECT_TRUE(histograms(store, bins, indices(2)) == counts) << method;
    }
}

TEST(Streaming, PoolsAndListsNodesAsTheDefinitionDoes) {
    const CollectionPtr collection = collect({tile(1), disjoint_union(std::vector(copies, tile(1)))});
    for (const char* name : {"feather", "scattering"}) {
        FingerprintSpec spec = fingerprint_kind(name).defaults;
        spec.pooling = Pooling::maximum;
        const auto fingerprint = fit_fingerprint(collection, spec, {});
        const Grid<double> expected = dense_fingerprint(name, collection->graph(0));
        const Grid<float> nodes = fingerprint->nodes(collection->graph(1), {});
        EXPECT_LT(worst_error(nodes.flat().last(expected.size()), expected.flat()), 1e-6) << name;
        const Grid<float> maxima = pooled(*fingerprint, std::array{1});
        for (std::int64_t j = 0; j < expected.columns(); ++j)
            EXPECT_LT(worst_error(std::array{maxima(0, j)}, std::array{range_of(expected.column(j)).high}),
                      1e-6);
    }
}

TEST(Streaming, RecountsAnEditedChannelAndKeepsOnlyASample) {
    const CollectionPtr collection = tile_and_copies();
    Recipe recipe = small_recipe("FEATHER-G");
    const FingerprintStore store(fit_fingerprint(collection, recipe.fingerprint, {}), MemoryBudget(1 << 30));
    const Counter counter(store);
    const auto expect_the_tiles_counts = [&] {
        const Grid<float> counts =
            histograms(counter, fit_bins(store, recipe.histogram, indices(2)), indices(2));
        EXPECT_LT(worst_error(per_copy(counts.row(1)), counts.row(0)), 1e-4);
    };
    expect_the_tiles_counts();
    edit_bins(recipe, "clustering/sin/2", [](ChannelSpec& spec) { spec.bins = 20; });
    expect_the_tiles_counts();
    edit_bins(recipe, "log-degree/cos/1", [](ChannelSpec& spec) { spec.enabled = false; });
    edit_bins(recipe, "log-degree/cos/3", [](ChannelSpec& spec) { spec.placement = Placement::quantile; });
    expect_the_tiles_counts();
    EXPECT_EQ(store.sample(1)->rows(), FingerprintStore::sampled_nodes);
}

// With unit scaling a graph and its copies have the same histogram, and so the same gradients.
TEST(Streaming, TrainsLearnableBinsAsTheComponentsDo) {
    Recipe recipe = small_recipe("FEATHER-G-L");
    recipe.fingerprint.steps = 1;
    edit_bins(recipe, {}, [](ChannelSpec& spec) {
        spec.scaling = Scaling::unit;
        spec.bins = 6;
    });
    const auto shifts = [&](int count) {
        const CollectionPtr collection =
            collect({disjoint_union(std::vector(count, tile(1))), cycle_graph(9), star_graph(6), tile(2)});
        const auto store =
            std::make_shared<FingerprintStore>(fit_fingerprint(collection, recipe.fingerprint, {}));
        const Bins start = fit_bins(*store, recipe.histogram, {});
        const auto network =
            neural_module().make_network({.source = std::make_shared<HistogramSource>(store, start),
                                          .outputs = 2,
                                          .targets = {0, 1, 0, 1},
                                          .learnable = true,
                                          .batch = 4});
        network->train(indices(4), 1e-3, {});
        const Bins learnt = network->bins();
        std::vector<float> moves;
        for (std::size_t c = 0; c < start.channels.size(); ++c)
            for (const auto field : {&ChannelBins::centres, &ChannelBins::widths})
                std::ranges::transform((learnt.channels[c].*field).flat(), (start.channels[c].*field).flat(),
                                       std::back_inserter(moves), std::minus());
        return moves;
    };
    const auto expected = shifts(1);
    const auto actual = shifts(copies);
    double error = 0;
    double size = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        error += std::abs(actual.at(i) - expected[i]);
        size += std::abs(expected[i]);
    }
    EXPECT_LT(error, 0.02 * size);
}

TEST(LargeGraphs, GetALowerBoundOnEccentricityAndSaySo) {
    constexpr int side = 225;
    Shape grid{side * side};
    for (int v = 0; v < grid.nodes; ++v) {
        if (v % side > 0)
            grid.edges.push_back({v - 1, v});
        if (v >= side)
            grid.edges.push_back({v - side, v});
    }
    const CollectionPtr collection = collect({disjoint_union({path_graph(3), grid}), torus_graph(side)});
    std::vector<double> expected{2, 1, 2};
    const auto reach = [](int place) { return std::max(place, side - 1 - place); };
    for (int v = 0; v < grid.nodes; ++v)
        expected.push_back(reach(v % side) + reach(v / side));
    EXPECT_EQ(worst_error(eccentricities(collection->graph(0)), expected), 0) << "the corners settle a grid";
    const Range bounds = range_of(eccentricities(collection->graph(1)));
    EXPECT_EQ(bounds.high, side - 1);
    EXPECT_GT(bounds.low, 0.75 * (side - 1));
    EXPECT_THAT(fit_fingerprint(collection, fingerprint_kind("scattering").defaults, {})
                    ->caveat(collection->graph(1))
                    .str(),
                HasSubstr("lower bound"));
}

TEST(LargeGraphs, AreLaidOutFromPivots) {
    const CollectionPtr ring = collect({cycle_graph(large_graph_nodes + 2)});
    for (const bool quick : {true, false}) {
        const auto points = lay_out(*ring, 0, {.quick = quick});
        const auto apart = [&](int v, int u) {
            return std::hypot(points[v][0] - points[u][0], points[v][1] - points[u][1]);
        };
        constexpr int half = large_graph_nodes / 2;
        for (int v = 0; v < half; v += 1000) {
            EXPECT_THAT(apart(v, v + half), testing::AllOf(testing::Gt(0.4 * half), testing::Lt(1.3 * half)));
            EXPECT_LT(apart(v, v + 1), 10) << quick;
        }
    }
}

TEST(Components, KeepTheirEdgesAndWeightsWithTheLargestFirst) {
    EdgeList list;
    list.add_graph(6, std::array<Edge, 3>{{{0, 4}, {1, 5}, {3, 5}}});
    list.weights = {2, 3, 4};
    const Collection whole = simplify(list);
    const auto [parts, nodes] = split_components(whole.graph(0));
    EXPECT_EQ(outline(parts), "3: 0-2*3 1-2*4 | 2: 0-1*2 | 1:");
    EXPECT_EQ(nodes, (std::vector<std::vector<int>>{{1, 3, 5}, {0, 4}, {2}}));
}

} // namespace
} // namespace heatprint::test
