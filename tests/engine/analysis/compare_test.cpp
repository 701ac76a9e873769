#include "engine/analysis/clusters.h"
#include "engine/analysis/projection.h"
#include "engine/analysis/signature.h"
#include "engine/analysis/trace_comparison.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <random>

namespace heatprint::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;

/// Point i lies near the centre of group i % groups. The centres are about 10·√2 apart.
Grid<float> planted(int count, int dimensions, int groups, std::uint64_t seed = 1) {
    std::mt19937_64 random(seed);
    std::normal_distribution<float> noise(0, 0.3F);
    Grid<float> points(count, dimensions);
    for (int i = 0; i < count; ++i)
        for (int j = 0; j < dimensions; ++j)
            points(i, j) = noise(random) + (j == i % groups ? 10.0F : 0.0F);
    return points;
}

void expect_nearest(const std::vector<Neighbour>& found, std::span<const float> point, const Space& space,
                    std::vector<int> members, int skipped, std::size_t count) {
    std::erase(members, skipped);
    std::vector<double> expected;
    expected.reserve(members.size());
    for (const int member : members)
        expected.push_back(plain_distance(point, space.points.row(member), space.metric));
    std::ranges::sort(expected);
    expected.resize(std::min(count, expected.size()));
    std::vector<double> stated;
    std::vector<double> actual;
    for (const auto& [distance, graph] : found) {
        EXPECT_EQ(std::erase(members, graph), 1U) << "each is a member, and comes once";
        stated.push_back(distance);
        actual.push_back(plain_distance(point, space.points.row(graph), space.metric));
    }
    EXPECT_LT(worst_error(stated, expected), 1e-5);
    EXPECT_LT(worst_error(actual, expected), 1e-5);
}

TEST(Neighbours, AreThoseOfBruteForce) {
    for (const Metric metric : {Metric::euclidean, Metric::canberra}) {
        for (const int dimensions : {1, 5, 80}) {
            Grid<float> points = planted(300, dimensions, 4);
            for (int copy = 200; copy < 300; ++copy)
                std::ranges::copy(points.row(copy % 10), points.row(copy).begin());
            std::ranges::fill(points.row(50), 0);
            std::ranges::fill(points.row(51), 0);
            points(52, 0) = 1e6F;
            const Space space(points, metric);
            auto members = shuffled(indices(300), 1);
            members.resize(250);
            const NeighbourIndex index(space, members);
            for (const int count : {1, 15})
                for (int graph = 0; graph < 300; ++graph)
                    expect_nearest(index.nearest(graph, count), points.row(graph), space, members, graph,
                                   count);
            const Grid<float> others = planted(20, dimensions, 7, 2);
            const auto found = index.nearest(others, 400);
            for (int row = 0; row < 20; ++row)
                expect_nearest(found.at(row), others.row(row), space, members, -1, 400);
        }
    }
}

SignatureSpec signature_of(const char* method) {
    return {named_recipe(method).method().features()};
}

TEST(Neighbours, FindAGraphOfAnotherCollectionByEverySignature) {
    const CollectionPtr known = sample("networks:24");
    const CollectionPtr asked = renumbered(*known, 1);
    std::vector<SignatureSpec> specs{{.source = best_model(run_alone(small_request(known, "FEATHER-G", 1)))}};
    for (const char* method : {"heat", "wave", "fgsd", "sf", "netsimile", "FEATHER", "GeoScattering-G"})
        specs.push_back(signature_of(method));
    for (const SignatureSpec& spec : specs) {
        const Signatures signatures(spec, known, indices(24));
        const Space space(signatures.of(known, indices(24)), signatures.metric());
        const auto found =
            NeighbourIndex(space, indices(24)).nearest(signatures.of(asked, std::array{17, 2}), 2);
        EXPECT_THAT((std::array{found[0][0].graph, found[1][0].graph}), ElementsAre(17, 2));
        EXPECT_LT(found[0][0].distance, 1e-3 * found[0][1].distance) << &spec - specs.data();
        EXPECT_THAT(signatures.caveats(asked), IsEmpty());
    }
}

TEST(Spaces, OfOneGraphOrOfCopiesHaveOneClusterAndOnePlace) {
    for (const int count : {1, 2, 30}) {
        const CollectionPtr copies = renumbered(*collect(std::vector(count, path_graph(9))), 1);
        for (const char* method : {"heat", "wave", "netsimile", "NetLSD-G"}) {
            const Signatures signatures(signature_of(method), copies, indices(count));
            const Space space(signatures.of(copies, indices(count)), signatures.metric());
            EXPECT_EQ(std::ssize(NeighbourIndex(space, indices(count)).nearest(0, 5)),
                      std::min(5, count - 1));
            for (const std::optional<int> clusters : {std::optional<int>(), std::optional(3)})
                EXPECT_THAT(find_clusters(space, clusters).categories, ElementsAre("0")) << method;
            EXPECT_THAT(outlier_scores(space).values, Each(testing::Lt(1e-3))) << method;
            for (const Projection projection : {Projection::pca, Projection::umap}) {
                const Grid<float> places = project(space, projection);
                EXPECT_THAT(places.flat(), Each(testing::FloatNear(0, 1e-3F))) << method << count;
            }
        }
    }
}

TEST(Clusters, AreThePlantedOnesWithTheLargestFirst) {
    for (const std::optional<int> count : {std::optional<int>(), std::optional(4)}) {
        const Column clusters = find_clusters(Space(planted(201, 40, 4), Metric::euclidean), count);
        EXPECT_EQ(clusters.categories.size(), 4U);
        EXPECT_EQ(clusters.values[0], 0);
        EXPECT_THAT(std::span(clusters.values).first(4), testing::UnorderedElementsAre(0, 1, 2, 3));
        for (int i = 4; i < 201; ++i)
            EXPECT_EQ(clusters.values[i], clusters.values[i % 4]) << i;
    }
}

TEST(Outliers, AreScoredByTheirFiveNearest) {
    Grid<float> line(12, 1);
    for (int i = 0; i < 12; ++i)
        line(i, 0) = i == 11 ? 100 : static_cast<float>(i);
    const Column scores = outlier_scores(Space(line, Metric::euclidean));
    EXPECT_LT(
        worst_error(scores.values, std::array{3.0, 2.2, 1.8, 1.8, 1.8, 1.8, 1.8, 1.8, 1.8, 2.2, 3.0, 92.0}),
        1e-6);
}

TEST(Projections, PcaRecoversAPlane) {
    // A 7 × 3 grid, along (3, 4, 0, …)/5 and (0, 0, 1, …) and far from the origin.
    Grid<float> points(21, 50, 100);
    for (int i = 0; i < 21; ++i) {
        points(i, 0) += 0.6F * static_cast<float>(i % 7);
        points(i, 1) += 0.8F * static_cast<float>(i % 7);
        points(i, 2) += static_cast<float>(i % 3);
    }
    const Space space(points, Metric::euclidean);
    const Grid<float> places = project(space, Projection::pca);
    for (int i = 0; i < 21; ++i)
        EXPECT_LT(worst_error(places.row(i), std::array{i % 7 - 3.0, i % 3 - 1.0}), 1e-4) << i;
    EXPECT_NEAR(space.axes.share(0), 4 / (4 + 2.0 / 3), 1e-4);
}

TEST(Projections, UmapKeepsPlantedGroupsApart) {
    // Eight groups in as many dimensions, of which a plane would mix some. The last points are copies.
    Grid<float> points = planted(200, 20, 8);
    for (int copy = 160; copy < 200; ++copy)
        std::ranges::copy(points.row(copy - 160), points.row(copy).begin());
    const Grid<float> places = project(Space(points, Metric::euclidean), Projection::umap);
    for (int i = 0; i < 160; ++i) {
        auto others = indices(160);
        std::erase(others, i);
        const int nearest = std::ranges::min(others, {}, [&](int other) {
            return plain_distance(places.row(i), places.row(other), Metric::euclidean);
        });
        EXPECT_EQ(nearest % 8, i % 8) << i;
    }
    for (int copy = 160; copy < 200; ++copy)
        EXPECT_LT(worst_error(places.row(copy), places.row(copy - 160)), 1e-4);
}

TEST(Projections, UmapCanBeCancelledAndRunAgain) {
    const Space space(planted(60, 5, 3), Metric::euclidean);
    const Grid<float> before = project(space, Projection::umap);
    const std::stop_source stop;
    const Task task{stop.get_token(), [&](const Message& stage, double) {
                        if (stage.str() == "Running UMAP")
                            stop.request_stop();
                    }};
    EXPECT_THROW(project(space, Projection::umap, task), Cancelled);
    const auto limit = limit_threads(1);
    EXPECT_TRUE(project(space, Projection::umap) == before);
}

TEST(TraceComparisons, GiveTheDistanceTheWidestTimeAndTheLowerBound) {
    const CollectionPtr collection = collect({cycle_graph(12), star_graph(7), Shape{0}});
    const auto trace = [&](int graph, std::span<const double> times, bool is_heat) {
        return spectrum_trace(dense_spectrum(collection->graph(graph)), times, is_heat);
    };
    double bound = 0;
    for (const double t : log_spaced({0.01, 100}, 250))
        bound = std::max(bound, std::exp(-2 * (t + 1 / t)) * std::abs(trace(0, std::array{t}, true)[0] -
                                                                      trace(1, std::array{t}, true)[0]));
    for (const Diffusion diffusion : {Diffusion::heat, Diffusion::wave}) {
        const TraceComparison result =
            compare_traces(collection->graph(0), collection->graph(1), diffusion, Normalization::empty);
        const auto first = trace(0, result.times, diffusion == Diffusion::heat);
        const auto second = trace(1, result.times, diffusion == Diffusion::heat);
        const auto gap = [&](int i) { return std::abs(first[i] / 12 - second[i] / 7); };
        double squares = 0;
        for (int i = 0; i < 250; ++i)
            squares += gap(i) * gap(i);
        EXPECT_NEAR(result.distance, std::sqrt(squares), 1e-7);
        EXPECT_EQ(result.widest_time, result.times[std::ranges::max(indices(250), {}, gap)]);
        EXPECT_NEAR(result.lower_bound, bound, 1e-7);
    }
    const TraceComparison nothing =
        compare_traces(collection->graph(2), collection->graph(2), Diffusion::heat, Normalization::complete);
    EXPECT_EQ(std::pair(nothing.distance, nothing.lower_bound), std::pair(0.0, 0.0));
}

} // namespace
} // namespace heatprint::test
