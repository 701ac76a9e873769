#include "engine/analysis/graph_heat.h"
#include "engine/features/fingerprint/pooling.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace heatprint::test {
namespace {

using testing::HasSubstr;

FingerprintPtr by_name(const CollectionPtr& collection, const std::string& name) {
    return make_fingerprint(collection, fingerprint_kind(name).defaults,
                            fit_signals(*collection, fingerprint_kind(name).defaults.signal_names, {}));
}

class EveryFingerprint : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(, EveryFingerprint, testing::Values("heat", "wave", "feather", "scattering"));

TEST_P(EveryFingerprint, MatchesTheDenseDefinitionOnEveryInstructionSet) {
    for (const bool weighted : {false, true}) {
        const CollectionPtr collection = awkward_graphs(weighted);
        for (int index = 0; index < collection->size(); ++index) {
            const Graph graph = collection->graph(index);
            const Grid<double> expected = dense_fingerprint(GetParam(), graph);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                EXPECT_LT(
                    worst_error(by_name(collection, GetParam())->nodes(graph, {}).flat(), expected.flat()),
                    1e-6)
                    << index << hwy::TargetName(target);
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }
}

TEST_P(EveryFingerprint, MatchesTheDenseDefinitionAmongTwinsAndCliques) {
    Shape shape = disjoint_union(
        {complete_graph(70), star_graph(30), complete_graph(9), path_graph(2), {3, {}}, cycle_graph(4)});
    shape.edges.insert(shape.edges.end(), {{0, 70}, {1, 70}, {1, 100}, {2, 101}, {75, 76}});
    const CollectionPtr collection = collect({shape});
    EXPECT_LT(worst_error(by_name(collection, GetParam())->nodes(collection->graph(0), {}).flat(),
                          dense_fingerprint(GetParam(), collection->graph(0)).flat()),
              1e-6);
}

TEST_P(EveryFingerprint, PoolsByMeanSumAndMaximum) {
    const CollectionPtr collection = awkward_graphs(true);
    FingerprintSpec spec = fingerprint_kind(GetParam()).defaults;
    for (int index = 0; index < collection->size(); ++index) {
        const Grid<double> nodes = dense_fingerprint(GetParam(), collection->graph(index));
        for (const Pooling pooling : {Pooling::mean, Pooling::sum, Pooling::maximum}) {
            std::vector<double> expected;
            expected.reserve(nodes.columns());
            for (std::int64_t j = 0; j < nodes.columns(); ++j)
                expected.push_back(
                    pooling == Pooling::maximum
                        ? range_of(nodes.column(j)).high
                        : spread_of(nodes.column(j)).mean *
                              (pooling == Pooling::sum ? static_cast<double>(nodes.rows()) : 1));
            spec.pooling = pooling;
            EXPECT_LT(worst_error(pooled(*fit_fingerprint(collection, spec, {}), std::array{index}).flat(),
                                  expected),
                      1e-5)
                << index;
        }
    }
}

TEST_P(EveryFingerprint, DoesNotDependOnTheNumberOfThreads) {
    const CollectionPtr collection = collect({cycle_graph(400), star_graph(30), Shape{0}});
    const auto fingerprint = by_name(collection, GetParam());
    const Grid<float> together = pooled(*fingerprint, indices(3));
    const auto limit = limit_threads(1);
    EXPECT_EQ(pooled(*fingerprint, indices(3)), together);
    EXPECT_THAT(together.row(2), testing::Each(0));
}

class EveryDescriptor : public testing::TestWithParam<const char*> {};
INSTANTIATE_TEST_SUITE_P(, EveryDescriptor, testing::Values("fgsd", "sf", "netsimile"));

TEST_P(EveryDescriptor, MatchesTheDenseDefinition) {
    for (const CollectionPtr& collection : {awkward_graphs(), awkward_graphs(true), sample("networks:8")}) {
        const Grid<float> actual = pooled(*by_name(collection, GetParam()), indices(collection->size()));
        for (int graph = 0; graph < collection->size(); ++graph)
            EXPECT_LT(worst_error(actual.row(graph), dense_descriptor(GetParam(), collection->graph(graph))),
                      1e-6)
                << graph;
    }
}

TEST_P(EveryDescriptor, IsZeroWithoutNodesAndHasNoValuesAtNodes) {
    const CollectionPtr collection = collect({Shape{0}, cycle_graph(4)});
    const auto descriptor = by_name(collection, GetParam());
    const Grid<float> values = pooled(*descriptor, indices(2));
    EXPECT_THAT(values.row(0), testing::Each(0));
    EXPECT_THAT(failure_of([&] { std::ignore = descriptor->nodes(collection->graph(1), {}); }),
                HasSubstr("describes a whole graph"));
}

TEST(Fgsd, KeepsTheWholeDistancesOfALongPathInTheirBins) {
    constexpr int n = 1500;
    std::vector<double> expected(200, 0);
    for (int hops = 0; hops <= 20; ++hops)
        expected[std::min(199, 10 * hops)] = hops == 0 ? n : 2 * (n - hops);
    const CollectionPtr path = renumbered(*collect({path_graph(n)}), 1);
    EXPECT_EQ(worst_error(pooled(*by_name(path, "fgsd"), indices(1)).flat(), expected), 0);
}

TEST(Signatures, DoNotChangeWhenNodesAreRenumbered) {
    for (const CollectionPtr& collection : {awkward_graphs(), awkward_graphs(true), sample("regular:20")}) {
        const auto graphs = indices(collection->size());
        for (const FingerprintKind& kind : fingerprint_kinds()) {
            const std::string& name = kind.defaults.name;
            const Grid<float> expected = pooled(*by_name(collection, name), graphs);
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const Grid<float> actual = pooled(*by_name(renumbered(*collection, seed), name), graphs);
                EXPECT_LT(worst_error(actual.flat(), expected.flat()), 1e-6) << name;
                // Canberra's distance would count noise in the place of a zero in full.
                if (kind.metric == Metric::canberra) {
                    EXPECT_EQ(std::ranges::count(actual.flat(), 0), std::ranges::count(expected.flat(), 0));
                }
            }
        }
    }
}

TEST(Traces, FollowTheClosedFormsOfLargeGraphs) {
    constexpr int n = 1500;
    const CollectionPtr collection = collect({star_graph(n), cycle_graph(n), complete_graph(200)});
    const auto fingerprint = by_name(collection, "heat");
    const Grid<float> actual = traces(*fingerprint, indices(3), Normalization::none);
    std::array<std::vector<double>, 3> expected;
    for (const double t : fingerprint->axis().values) {
        expected[0].push_back(1 + (n - 2) * std::exp(-t) + std::exp(-2 * t));
        expected[1].push_back(0);
        for (int k = 0; k < n; ++k)
            expected[1].back() += std::exp(-t * (1 - std::cos(2 * std::numbers::pi * k / n)));
        expected[2].push_back(1 + 199 * std::exp(-t * 200 / 199));
    }
    for (int graph = 0; graph < 3; ++graph)
        EXPECT_LT(worst_error(actual.row(graph), expected[graph]), 1e-6) << graph;
}

TEST(Traces, AreNormalisedAsNetLsdDoes) {
    const CollectionPtr pairs = collect({{4, {{0, 1}, {2, 3}}}});
    const auto trace = [&](const std::string& name, double t, Normalization normalization) {
        FingerprintSpec spec = fingerprint_kind(name).defaults;
        spec.times = {t};
        return traces(*make_fingerprint(pairs, spec, {}), indices(1), normalization)(0, 0);
    };
    EXPECT_NEAR(trace("heat", 1, Normalization::none), 2.270671, 1e-6);
    EXPECT_NEAR(trace("heat", 1, Normalization::empty), 2.270671 / 4, 1e-6);
    EXPECT_NEAR(trace("heat", 1, Normalization::complete), 2.270671 / (1 + 3 / std::numbers::e), 1e-6);
    EXPECT_NEAR(trace("heat", 1e5, Normalization::none), 2, 1e-5);
    EXPECT_NEAR(trace("wave", std::numbers::pi, Normalization::complete), 4.0 / 2, 1e-6);
}

TEST(GraphHeat, SpreadsFromNodesAsTheKernelsColumnsDo) {
    const CollectionPtr club = sample("karate");
    const GraphHeat heat(club->graph(0), Diffusion::heat, std::array{5});
    for (const double t : {0.01, 0.7, 100.0})
        EXPECT_LT(worst_error(heat.at(t), dense_heat_from(club->graph(0), 5, t)), 1e-7);
}

TEST(GraphHeat, OfAGraphWithoutNodesHasAFiniteRange) {
    const CollectionPtr nothing = collect({Shape{0}});
    const GraphHeat heat(nothing->graph(0), Diffusion::heat, {});
    EXPECT_THAT(heat.at(1), testing::IsEmpty());
    EXPECT_EQ(heat.range(), (Range{0, 0}));
}

TEST(Signals, AreFittedOnTheGivenGraphsOnly) {
    const CollectionPtr collection =
        collect({path_graph(2), path_graph(2)},
                {categorical_column("atom", {"N", "C", "O", "O"}), {"charge", {1, 5, 100, missing}}}, {});
    const auto fitted = fit_signals(*collection, {"node:atom", "node:charge"}, std::array{0});
    EXPECT_THAT(fitted, testing::ElementsAre(Signal{"node:atom", "C"}, Signal{"node:atom", "N"},
                                             Signal{"node:charge", "", 3, 2}));
    EXPECT_THAT(bind_signal(fitted[0], *collection)(collection->graph(0), {}), testing::ElementsAre(0, 1));
    EXPECT_THAT(bind_signal(fitted[2], *collection)(collection->graph(1), {}), testing::ElementsAre(48.5, 0));
    EXPECT_THAT(failure_of([&] { bind_signal({"node:mass"}, *collection); }),
                HasSubstr("no numeric attribute \"mass\""));
}

TEST(Signals, KeepOrdinaryValuesApartBesideAnExtremeOne) {
    const CollectionPtr collection = collect({path_graph(5)}, {{"level", {0.5, 2.5, 1e9, 1.5, -0.5}}}, {});
    const Signal signal = fit_signals(*collection, {"node:level"}, indices(1)).at(0);

    // The median is 1.5, and the others lie 1, 1, 2 and 1e9 from it.
    EXPECT_LT(
        worst_error(bind_signal(signal, *collection)(collection->graph(0), {}),
                    std::array{std::asinh(-0.5), std::asinh(0.5), std::asinh(5e8), 0.0, std::asinh(-1.0)}),
        1e-8);
}

TEST(Fused, DiffusesHeatWithTheSpectrumThatItIsGiven) {
    const CollectionPtr collection = collect({torus_graph(18)});
    const auto node_values = [&](const std::string& name, Spectrum spectrum) {
        FingerprintSpec spec = fingerprint_kind(name).defaults;
        spec.range = {0.1, 32};
        spec.points = 4;
        spec.signal_names = {"log-degree"};
        spec.spectrum = spectrum;
        return fit_fingerprint(collection, spec, {})->nodes(collection->graph(0), {});
    };

    for (const Spectrum spectrum : {Spectrum::exact, Spectrum::estimate}) {
        const Grid<float> heat = node_values("heat", spectrum);
        EXPECT_EQ(worst_error(node_values("fused", spectrum).row(7).last(heat.columns()), heat.row(7)), 0);
    }
    EXPECT_FALSE(node_values("fused", Spectrum::exact) == node_values("fused", Spectrum::estimate));
    EXPECT_THAT(failure_of([&] { node_values("fused", Spectrum::taylor); }),
                HasSubstr("fused cannot be computed with the spectrum"));
}

TEST(Fingerprints, StopWhenAsked) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(pooled(*by_name(awkward_graphs(), "heat"), indices(5), {stop.get_token()}), Cancelled);
}

} // namespace
} // namespace heatprint::test
