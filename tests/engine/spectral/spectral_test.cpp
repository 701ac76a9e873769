#include "engine/analysis/graph_heat.h"
#include "engine/features/fingerprint/pooling.h"
#include "engine/graph/generators.h"
#include "engine/spectral/diagonal.h"
#include "engine/spectral/eigenvalues.h"
#include "engine/spectral/trace.h"
#include "tests/support/dense_oracle.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace heatprint::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

ChebyshevSeries usual_series(Diffusion diffusion) {
    return {diffusion, diffusion == Diffusion::heat ? log_spaced({0.01, 100}, 250)
                                                    : evenly_spaced({0, 2 * std::numbers::pi}, 250)};
}

struct KnownGraph {
    std::string name;
    CollectionPtr collection;
    std::vector<double> spectrum;

    [[nodiscard]] Graph graph() const { return collection->graph(0); }
};

KnownGraph solved_densely(const std::string& name, const CollectionPtr& collection) {
    return {name, collection, dense_spectrum(collection->graph(0))};
}

KnownGraph rings(const std::vector<int>& sizes) {
    std::vector<Shape> shapes;
    std::vector<double> spectrum;
    for (const int size : sizes) {
        shapes.push_back(cycle_graph(size));
        std::ranges::copy(cycle_spectrum(size), std::back_inserter(spectrum));
    }
    return {"rings", collect({disjoint_union(shapes)}), spectrum};
}

KnownGraph star(int nodes) {
    std::vector<double> spectrum(nodes, 1);
    spectrum.front() = 0;
    spectrum.back() = 2;
    return {"star", collect({star_graph(nodes)}), spectrum};
}

std::vector<KnownGraph> known_graphs() {
    Random random(7);
    std::vector<int> sizes{2500, 900, 400};
    for (int ring = 0; ring < 300; ++ring)
        sizes.push_back(3 + ring % 40);
    return {{"torus", collect({torus_graph(100)}), torus_spectrum(100)},
            rings(sizes),
            star(5000),
            solved_densely("communities", collect({{600, block_model(600, 6, 0.15, 0.0005, random)}})),
            solved_densely("weighted", collect({{600, preferential_attachment(600, 2, random)}}, true))};
}

double relative_l2(const std::vector<double>& actual, const std::vector<double>& expected) {
    double error = 0;
    double size = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        error = std::hypot(error, actual.at(i) - expected[i]);
        size = std::hypot(size, expected[i]);
    }
    return error / size;
}

/// The largest error, in units of the stated one. `rounding` is relative to the trace's peak.
double worst_ratio(const Approximate& trace, const std::vector<double>& expected, double rounding) {
    double worst = 0;
    for (std::size_t i = 0; i < expected.size(); ++i)
        worst = std::max(worst, std::abs(trace.values.at(i) - expected[i]) /
                                    (trace.errors.at(i) + rounding * std::ranges::max(expected)));
    return worst;
}

TEST(EstimatedTraces, AreCloseToTheSpectrumsAndWithinTheirErrors) {
    for (const KnownGraph& known : known_graphs()) {
        for (const Diffusion diffusion : {Diffusion::heat, Diffusion::wave}) {
            const bool is_heat = diffusion == Diffusion::heat;
            const ChebyshevSeries series = usual_series(diffusion);
            const auto expected = spectrum_trace(known.spectrum, series.times(), is_heat);
            const Approximate trace = diffusion_trace(known.graph(), series, Spectrum::estimate);
            EXPECT_LT(relative_l2(trace.values, expected), is_heat ? 1e-3 : 5e-3) << known.name;
            EXPECT_LT(worst_ratio(trace, expected, 1e-6), 4.5) << known.name << is_heat;
            if (is_heat) {
                EXPECT_LT(worst_error(trace.values, expected), 0.02) << known.name;
            }
        }
    }
}

TEST(EstimatedTraces, StateErrorsOfTheRightSizeAlsoForEqualComponents) {
    const ChebyshevSeries series(Diffusion::heat, {0.01, 1});
    for (const int copies : {1, 25}) {
        double squares = 0;
        for (int size = 300; size < 316; ++size) {
            const KnownGraph known = rings(std::vector(copies, size));
            const Approximate trace = diffusion_trace(known.graph(), series, Spectrum::estimate);
            squares += std::pow((trace.values[1] - spectrum_trace(known.spectrum, series.times())[1]) /
                                    trace.errors.at(1),
                                2);
        }
        EXPECT_THAT(std::sqrt(squares / 16), testing::AllOf(testing::Gt(0.5), testing::Lt(1.7))) << copies;
    }
}

TEST(EstimatedTraces, AreAsGoodAtASingleTime) {
    const CollectionPtr torus = collect({torus_graph(30)});
    for (const double t : {0.0, 100.0}) {
        const Approximate trace =
            diffusion_trace(torus->graph(0), {Diffusion::heat, {t}}, Spectrum::estimate);
        const auto expected = spectrum_trace(torus_spectrum(30), std::array{t});
        EXPECT_LT(worst_error(trace.values, expected), 0.02) << t;
        EXPECT_LE(trace.errors.at(0), 0.005 * trace.values[0]) << t;
    }
}

TEST(Spectra, AreChosenComponentByComponent) {
    const ChebyshevSeries series = usual_series(Diffusion::heat);
    const KnownGraph small = rings(std::vector(400, 40));
    const Approximate exact = diffusion_trace(small.graph(), series);
    EXPECT_THAT(exact.errors, IsEmpty());
    EXPECT_LT(worst_error(exact.values, spectrum_trace(small.spectrum, series.times())), 1e-7);

    const CollectionPtr both = collect({cycle_graph(9), star_graph(20'000)});
    const auto fingerprint = make_fingerprint(both, fingerprint_kind("heat").defaults, {});
    const Pooled result = pooled_with_errors(*fingerprint, indices(2), Normalization::none);
    ASSERT_EQ(result.errors.rows(), 2);
    EXPECT_THAT(result.errors.row(0), testing::Each(0));
    EXPECT_GT(std::ranges::max(result.errors.row(1)), 0);
    EXPECT_TRUE(fingerprint->caveat(both->graph(0)).empty());
    EXPECT_THAT(fingerprint->caveat(both->graph(1)).str(), HasSubstr("estimated"));
}

TEST(Spectra, AllCopeWithoutNodesEdgesOrTime) {
    const CollectionPtr collection = collect({Shape{0}, Shape{1}, Shape{400}, cycle_graph(400)});
    for (const Spectrum spectrum : {Spectrum::automatic, Spectrum::exact, Spectrum::estimate,
                                    Spectrum::interpolate, Spectrum::taylor}) {
        for (const Diffusion diffusion : {Diffusion::heat, Diffusion::wave}) {
            for (int index = 0; index < 4; ++index) {
                const Graph graph = collection->graph(index);
                const ChebyshevSeries series(diffusion, {graph.edge_count() > 0 ? 0.0 : 5.0});
                EXPECT_NEAR(diffusion_trace(graph, series, spectrum).values.at(0), graph.size, 0.5)
                    << name_of(spectrum) << index;
                if (spectrum > Spectrum::estimate)
                    continue;
                const Grid<float> nodes =
                    diagonal_curves(graph, series, spectrum).at(series, indices(graph.size));
                EXPECT_THAT(nodes.flat(), testing::Each(testing::FloatNear(1, 0.03F))) << name_of(spectrum);
            }
        }
    }
}

TEST(Estimates, DoNotDependOnTheNumberOfThreads) {
    Random random(2);
    // Enough edges for a product to be shared among threads.
    const CollectionPtr collection = collect({{1200, block_model(1200, 4, 0.4, 0.001, random)}});
    const auto estimate = [&](Diffusion diffusion) {
        const ChebyshevSeries series(diffusion, {0.01, 0.1, 10});
        const Approximate trace = diffusion_trace(collection->graph(0), series, Spectrum::estimate);
        DiagonalSolver solver(collection->graph(0), series, Spectrum::estimate, {});
        solver.refine({});
        return std::tuple(trace.values, trace.errors, solver.curves().at(series, indices(1200)));
    };
    const std::array together{estimate(Diffusion::heat), estimate(Diffusion::wave)};
    const auto limit = limit_threads(1);
    EXPECT_TRUE((std::array{estimate(Diffusion::heat), estimate(Diffusion::wave)}) == together);
}

/// The median error over nodes, at the worst of the usual times from the `first` on.
double median_error(const Grid<float>& actual, const Grid<double>& expected, bool is_relative, int first) {
    double worst = 0;
    for (int time = first; time < expected.columns(); ++time) {
        std::vector<float> errors(expected.rows());
        for (int v = 0; v < expected.rows(); ++v)
            errors[v] = static_cast<float>(std::abs(actual(v, time) - expected(v, time)) /
                                           (is_relative ? expected(v, time) : 1));
        std::ranges::sort(errors);
        const double median = quantile(errors, 0.5);
        worst = std::isnan(median) ? HUGE_VAL : std::max(worst, median);
    }
    return worst;
}

TEST(EstimatedNodes, ComeEarlyAndAreRefinedToAFewPercent) {
    Random random(3);
    for (const CollectionPtr& collection :
         {collect({torus_graph(22)}), collect({star_graph(400)}),
          collect({{500, block_model(500, 5, 0.12, 0.0005, random)}}),
          collect({{500, preferential_attachment(500, 1, random)}}, true)}) {
        const Graph graph = collection->graph(0);
        for (const Diffusion diffusion : {Diffusion::heat, Diffusion::wave}) {
            const bool is_heat = diffusion == Diffusion::heat;
            const ChebyshevSeries series = usual_series(diffusion);
            const Grid<double> expected = dense_fingerprint(is_heat ? "heat" : "wave", graph);
            DiagonalSolver solver(graph, series, Spectrum::estimate, {});
            const auto error = [&] {
                return median_error(solver.curves().at(series, indices(graph.size)), expected, is_heat,
                                    is_heat ? 62 : 0); // From t = 0.1.
            };
            const double early = error();
            EXPECT_FALSE(solver.is_finished());
            EXPECT_LT(early, 2 * solver.curves().error) << graph.edge_count() << is_heat;
            while (!solver.is_finished())
                solver.refine({});
            EXPECT_LT(error(), std::min(early, is_heat ? 0.05 : 0.035)) << graph.edge_count() << is_heat;
        }
    }
}

// A leaf's heat falls fast to the level of its star, and then slowly: the sharpest bend there is.
TEST(EstimatedNodes, FollowTheBendBetweenFastAndSlowDecay) {
    constexpr int stars = 8;
    const ChebyshevSeries series(Diffusion::heat, log_spaced({0.1, 100}, 100));
    for (const int leaves : {500, 2000}) {
        Shape ring = disjoint_union(std::vector(stars, star_graph(leaves + 1)));
        for (int hub = 0; hub < ring.nodes; hub += leaves + 1)
            ring.edges.push_back({hub, (hub + leaves + 1) % ring.nodes});
        const CollectionPtr collection = collect({ring});
        // Each mode of the ring leaves a 2 × 2 problem between a hub and the mean of its leaves.
        const double coupling = leaves / (leaves + 2.0);
        const auto nodes = shuffled(indices(ring.nodes), 1);
        Grid<double> expected(200, 100, 0);
        for (int i = 0; i < 100; ++i) {
            const double t = series.times()[i];
            double heat = (1 - 1.0 / leaves) * std::exp(-t);
            for (const double mode : cycle_spectrum(stars)) {
                const double centre = (1 - mode) / (leaves + 2);
                for (const int sign : {-1, 1}) {
                    const double mu = centre + sign * std::sqrt(centre * centre + coupling);
                    heat += coupling / (coupling + mu * mu) * std::exp(t * (mu - 1)) / (stars * leaves);
                }
            }
            for (int v = 0; v < 200; ++v)
                expected(v, i) = heat;
        }
        const NodeCurves curves = diagonal_curves(collection->graph(0), series, Spectrum::estimate);
        EXPECT_LT(median_error(curves.at(series, std::span(nodes).first(200)), expected, true, 0), 0.05)
            << leaves;
    }
}

TEST(EstimatedNodes, LeaveSmallComponentsExact) {
    const CollectionPtr collection =
        renumbered(*collect({disjoint_union({path_graph(2), torus_graph(17), Shape{3}, star_graph(9)})}), 1);
    const Graph graph = collection->graph(0);
    const Grid<double> expected = dense_fingerprint("heat", graph);
    const ChebyshevSeries series = usual_series(Diffusion::heat);
    const Grid<float> actual =
        diagonal_curves(graph, series, Spectrum::estimate).at(series, indices(graph.size));
    for (int v = 0; v < graph.size; ++v)
        EXPECT_LT(worst_error(actual.row(v), expected.row(v)), graph.degree(v) == 4 ? 0.1 : 1e-6) << v;
}

TEST(EstimatedNodes, AreShownRoughAndThenBetter) {
    const CollectionPtr torus = collect({torus_graph(70)});
    const double expected = spectrum_trace(torus_spectrum(70), std::array{30.0})[0] / 4900;
    const auto error = [&](const GraphHeat& heat) {
        const auto values = heat.at(30);
        return std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                     [&](double value) { return std::abs(value / expected - 1) / 4900; });
    };
    GraphHeat heat(torus->graph(0), Diffusion::heat, {}, Spectrum::estimate);
    EXPECT_THAT(error(heat), testing::AllOf(testing::Gt(0.1), testing::Lt(0.5)));
    while (heat.can_refine())
        heat = heat.refined();
    EXPECT_LT(error(heat), 0.06);
    EXPECT_THAT(heat.error(), testing::AllOf(testing::Gt(0), testing::Le(0.05)));
}

TEST(Taylor, SumsTheSpectrumsMomentsAndBoundsTheRest) {
    const std::vector times{0.01, 0.1, 1.0, 10.0};
    for (const bool weighted : {false, true}) {
        const CollectionPtr collection = awkward_graphs(weighted);
        for (int index = 0; index < collection->size(); ++index) {
            const auto spectrum = dense_spectrum(collection->graph(index));
            for (const Diffusion diffusion : {Diffusion::heat, Diffusion::wave}) {
                const bool is_heat = diffusion == Diffusion::heat;
                std::vector<double> expected(times.size(), 0);
                for (std::size_t i = 0; i < times.size(); ++i) {
                    for (const double value : spectrum) {
                        const double x = times[i] * value;
                        expected[i] += is_heat ? 1 - x + x * x / 2 - x * x * x / 6 : 1 - x * x / 2;
                    }
                }
                const Approximate trace =
                    diffusion_trace(collection->graph(index), {diffusion, times}, Spectrum::taylor);
                EXPECT_LT(worst_error(trace.values, expected), 1e-9) << index;
                EXPECT_LE(worst_ratio(trace, spectrum_trace(spectrum, times, is_heat), 1e-12), 1) << index;
            }
        }
    }
}

TEST(Interpolation, KeepsRepeatedEigenvaluesAtBothEndsAndBoundsItsError) {
    constexpr int ends = 12;
    Random random(5);
    const ChebyshevSeries series = usual_series(Diffusion::heat);
    for (const CollectionPtr& collection :
         {collect({torus_graph(18)}), collect({star_graph(300)}), collect({complete_graph(220)}),
          collect({disjoint_union({cycle_graph(250), Shape{2}, cycle_graph(250), path_graph(5)})}),
          collect({disjoint_union(std::vector(30, path_graph(3)))}),
          collect({{300, preferential_attachment(300, 1, random)}}, true)}) {
        const Graph graph = collection->graph(0);
        const auto spectrum = dense_spectrum(graph);
        auto joined = spectrum;
        const int last = graph.size - ends;
        for (int i = ends; i < last; ++i)
            joined[i] = std::lerp(spectrum[ends - 1], spectrum[last], (i - ends + 1.0) / (last - ends + 1));
        const Approximate trace = diffusion_trace(graph, series, Spectrum::interpolate, ends);
        EXPECT_LT(worst_error(trace.values, spectrum_trace(joined, series.times())), 1e-5) << graph.size;
        EXPECT_LE(worst_ratio(trace, spectrum_trace(spectrum, series.times()), 1e-6), 1) << graph.size;
    }
}

TEST(Eigenvalues, OfALargeGridComeWithTheirRepeatsOrTheSolverSaysSo) {
    const CollectionPtr torus = collect({torus_graph(50)});
    auto spectrum = torus_spectrum(50);
    std::ranges::sort(spectrum);
    const SpectrumEnds ends = extreme_eigenvalues(torus->graph(0), 30, 20);
    EXPECT_EQ(ends.zeros, 1);
    EXPECT_LT(worst_error(ends.lowest, std::span(spectrum).subspan(1, 30)), 1e-7);
    EXPECT_LT(worst_error(ends.highest, std::span(spectrum).last(20)), 1e-7);
    EXPECT_THAT(failure_of([&] { extreme_eigenvalues(torus->graph(0), 30, 20, {}, 1); }),
                HasSubstr("did not converge"));
}

} // namespace
} // namespace heatprint::test
