#include "engine/evaluation/edits.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/kernels.h"
#include "engine/features/histogram/placement.h"
#include "engine/features/histogram/source.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

namespace heatprint::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;

Grid<float> all_histograms(const CollectionPtr& collection, const Recipe& recipe) {
    const auto graphs = indices(collection->size());
    const FingerprintStore store(fit_fingerprint(collection, recipe.fingerprint, graphs));
    return histograms(store, fit_bins(store, recipe.histogram, graphs), graphs);
}

ChannelBins plain_bins(const ChannelSpec& spec, int points, Range range) {
    return place_bins(0, spec, std::vector(points, PointFit{range}));
}

Grid<float> column_of(const std::vector<float>& values) {
    Grid<float> nodes(std::ssize(values), 1);
    std::ranges::copy(values, nodes.data());
    return nodes;
}

/// Channels × 16 bins × points on [low, 1].
std::vector<double> expected_counts(const Grid<double>& nodes, std::int64_t points, Kernel kernel, double low,
                                    double width) {
    std::vector<double> counts(nodes.columns() * 16, 0);
    const double spacing = (1 - low) / 15;
    for (std::int64_t v = 0; v < nodes.rows(); ++v)
        for (std::int64_t j = 0; j < nodes.columns(); ++j)
            for (int bin = 0; bin < 16; ++bin)
                counts[(j / points * 16 + bin) * points + j % points] += kernel_value(
                    kernel, (std::clamp(nodes(v, j), low, 1.0) - low - bin * spacing) / (width * spacing));
    return counts;
}

TEST(Histograms, MatchTheDefinitionOnEveryInstructionSet) {
    const CollectionPtr collection = awkward_graphs();
    for (const auto& [method, kernel, low, width] : {std::tuple("FEATHER-G", Kernel::gaussian, -1.0, 0.25),
                                                     {"FEATHER-S", Kernel::silverman, -1.0, 0.5},
                                                     {"NetLSD-G", Kernel::gaussian, 0.0, 0.5},
                                                     {"Wave-S", Kernel::silverman, -1.0, 1.0}}) {
        const Recipe recipe = named_recipe(method);
        std::vector<double> expected;
        for (int graph = 0; graph < collection->size(); ++graph)
            std::ranges::copy(
                expected_counts(dense_fingerprint(recipe.fingerprint.name, collection->graph(graph)),
                                recipe.fingerprint.points, kernel, low, width),
                std::back_inserter(expected));
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            EXPECT_LT(worst_error(all_histograms(collection, recipe).flat(), expected), 1e-4)
                << method << hwy::TargetName(target);
        }
        hwy::SetSupportedTargetsForTest(0);
    }
}

TEST(Histograms, RectangularBinsTakeTheirLowerEdgeAndTheLastItsTop) {
    std::vector<float> counts(4);
    count_nodes(plain_bins({.kernel = Kernel::rectangular, .bins = 4}, 1, {-1, 1}),
                column_of({-7, -1, -0.5F, -1e-9F, 0, 0.49F, 1, 3}), counts);
    EXPECT_THAT(counts, ElementsAre(1, 0.5, 1.5, 1));
}

TEST(Histograms, RectangularBinsCountEveryValueOnce) {
    std::mt19937 random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const double low = std::normal_distribution<double>(0, 10)(random);
        const Range range{low, low + std::lognormal_distribution<double>()(random)};
        const int bins = 1 + trial % 40;
        std::vector<float> values;
        for (const double edge : evenly_spaced(range, bins + 1))
            for (int ulps = -12; ulps <= 12; ++ulps)
                values.push_back(std::bit_cast<float>(std::bit_cast<int>(static_cast<float>(edge)) + ulps));
        std::vector<float> counts(bins);
        count_nodes(plain_bins({.kernel = Kernel::rectangular, .bins = bins}, 1, range), column_of(values),
                    counts);
        EXPECT_EQ(2 * std::accumulate(counts.begin(), counts.end(), 0.0), values.size()) << trial;
    }
}

TEST(Histograms, AreScaledByTheirSumOrLogarithm) {
    std::vector<float> unit{1, 0, 3, 0};
    apply_scaling(plain_bins({.bins = 2, .scaling = Scaling::unit}, 2, {}), unit);
    EXPECT_THAT(unit, ElementsAre(0.25, 0, 0.75, 0));
    std::vector<float> logarithm{-1, 3};
    apply_scaling(plain_bins({.bins = 2, .scaling = Scaling::log}, 1, {}), logarithm);
    EXPECT_THAT(logarithm, ElementsAre(FloatNear(-0.693147F, 1e-6F), FloatNear(1.386294F, 1e-6F)));
}

TEST(Histograms, GradientsMatchFiniteDifferences) {
    constexpr int points = 19;
    std::mt19937 random(5);
    const auto draw = [&] { return std::uniform_real_distribution<float>(-1.1F, 1.1F)(random); };
    Grid<float> nodes(150, points);
    std::ranges::generate(nodes.flat(), draw);
    for (int variant = 0; variant < 6; ++variant) {
        const Kernel kernel = variant < 3 ? Kernel::gaussian : Kernel::silverman;
        const auto scaling = static_cast<Scaling>(variant % 3);
        const ChannelBins bins =
            plain_bins({.kernel = kernel, .bins = 5, .width = 0.4, .scaling = scaling}, points, {-1, 1});
        std::vector<float> upstream(bins.centres.size());
        std::ranges::generate(upstream, draw);
        // The loss of one point in double precision, with one bin moved.
        const auto loss = [&](int point, int moved, double shift, double stretch) {
            std::vector<double> h(5, 0);
            for (int bin = 0; bin < 5; ++bin)
                for (const double x : nodes.column(point))
                    h[bin] +=
                        kernel_value(kernel, (std::clamp(x, -1.0, 1.0) - bins.centres(bin, point) -
                                              (bin == moved ? shift : 0)) /
                                                 (bins.widths(bin, point) + (bin == moved ? stretch : 0)));
            double sum = 0;
            for (int bin = 0; bin < 5; ++bin)
                sum += upstream[bin * points + point] *
                       (scaling == Scaling::counts ? h[bin]
                        : scaling == Scaling::log  ? std::log1p(h[bin])
                                                   : h[bin] / std::accumulate(h.begin(), h.end(), 0.0));
            return sum;
        };
        std::vector<double> by_centre;
        std::vector<double> by_width;
        for (int cell = 0; cell < 5 * points; ++cell) {
            by_centre.push_back(
                (loss(cell % points, cell / points, 1e-6, 0) - loss(cell % points, cell / points, -1e-6, 0)) /
                2e-6);
            by_width.push_back(
                (loss(cell % points, cell / points, 0, 1e-6) - loss(cell % points, cell / points, 0, -1e-6)) /
                2e-6);
        }
        std::vector<float> counts(upstream.size());
        std::array actual{std::vector<float>(upstream.size(), 0), std::vector<float>(upstream.size(), 0)};
        count_nodes(bins, nodes, counts);
        unscale_gradient(bins, counts, upstream);
        add_bin_gradients(bins, nodes, upstream, actual[0], actual[1]);
        EXPECT_LT(worst_error(actual[0], by_centre), 1e-4);
        EXPECT_LT(worst_error(actual[1], by_width), 1e-4);
    }
}

TEST(Placement, RanksShareTheMiddleOfATieAndIgnoreRoundingNoise) {
    const RankMap map = RankMap::fit(std::vector<float>{-1e-17F, 0, 2e-17F, 1e-16F, 1, 2, 2.0000002F, 5});
    EXPECT_THAT((std::array{map(-3), map(0), map(3e-16F), map(1), map(1.9999999F), map(9)}),
                ElementsAre(0.25, 0.25, 0.25, 0.5625, 0.75, 0.9375));
    EXPECT_NEAR(map(3.5F), (0.75 + 0.9375) / 2, 1e-5);

    std::vector<float> squares;
    for (const double x : evenly_spaced({0, 1}, 20001))
        squares.push_back(static_cast<float>(x * x));
    for (const double x : evenly_spaced({0, 1}, 37))
        EXPECT_NEAR(RankMap::fit(squares)(static_cast<float>(x * x)), x, 1.0 / 256);
}

TEST(Placement, AMixtureFindsItsComponents) {
    std::mt19937 random(2);
    std::vector<float> values(20000);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = i % 4 == 0 ? std::normal_distribution<float>(10, 2)(random)
                               : std::normal_distribution<float>(0, 1.5F)(random);
    std::ranges::sort(values);
    const auto mixture = fit_mixture(values, 2);
    EXPECT_LT(
        worst_error(std::array{mixture[0].mean, mixture[0].deviation, mixture[1].mean, mixture[1].deviation},
                    std::array{0.0, 1.5, 10.0, 2.0}),
        0.05);
}

TEST(Placement, ScatteringRangesArePercentilesOfTheGivenGraphs) {
    const CollectionPtr collection = collect({star_graph(101), star_graph(900)});
    const Recipe recipe = named_recipe("GeoScattering-G");
    const Bins bins = fit_bins(FingerprintStore(fit_fingerprint(collection, recipe.fingerprint, {})),
                               recipe.histogram, std::array{0});
    EXPECT_NEAR(bins.channels[0].low[0], std::numbers::ln2, 1e-6);
    EXPECT_NEAR(bins.channels[0].high[0], (std::numbers::ln2 + std::log(101)) / 2, 1e-6);
    EXPECT_NEAR(bins.channels[0].high[8] - bins.channels[0].low[8], 1, 1e-6) << "clustering is constant";
}

TEST(Placement, RenumberingNodesChangesNoHistogram) {
    for (const CollectionPtr& collection : {awkward_graphs(), awkward_graphs(true), sample("regular:20")}) {
        for (const char* method : {"FEATHER-R", "NetLSD-G", "Wave-G", "GeoScattering-R", "GeoScattering-S"}) {
            for (const Placement placement : {Placement::uniform, Placement::mixture, Placement::quantile}) {
                Recipe recipe = named_recipe(method);
                edit_bins(recipe, {}, [&](ChannelSpec& spec) { spec.placement = placement; });
                EXPECT_LT(worst_error(all_histograms(renumbered(*collection, 1), recipe).flat(),
                                      all_histograms(collection, recipe).flat()),
                          1e-4)
                    << method << name_of(placement);
            }
        }
    }
}

TEST(Placement, ChannelsKeepTheirOwnBinsAndThoseMovedByHand) {
    Recipe recipe = named_recipe("FEATHER-G-I");
    edit_bins(recipe, "log-degree/cos/1", [](ChannelSpec& spec) { spec.enabled = false; });
    edit_bins(recipe, "clustering/cos/1", [](ChannelSpec& spec) { spec.bins = 3; });
    place_by_hand(recipe, "clustering/cos/1", {1, 4, 0.25, 0.125});
    const auto store =
        std::make_shared<FingerprintStore>(fit_fingerprint(awkward_graphs(), recipe.fingerprint, {}));
    const Bins some = fit_bins(*store, recipe.histogram, indices(5));
    const Bins all = fit_bins(*store, recipe.histogram, indices(11));
    ASSERT_EQ(all.channels.size(), 19U);
    EXPECT_EQ(all.channels[0].count(), 3);
    EXPECT_NE(all.channels[1].centres, some.channels[1].centres);
    for (const Bins& bins : {some, all})
        EXPECT_EQ(std::pair(bins.channels[0].centres(1, 4), bins.channels[0].widths(1, 4)),
                  std::pair(0.25F, 0.125F));

    const Grid<float> expected = histograms(*store, all, std::array{9, 0});
    EXPECT_THAT(expected.row(0).subspan(75, 325), testing::Each(0)) << "rows beyond the channel's three bins";
    Grid<float> partly_cached(2, all.cells());
    HistogramSource(store, all, MemoryBudget(all.cells() * 20))
        .fill(std::array{9, 0}, partly_cached.flat(), {});
    EXPECT_EQ(partly_cached, expected);
}

} // namespace
} // namespace heatprint::test
