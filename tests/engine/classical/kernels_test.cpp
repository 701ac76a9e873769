#include "engine/features/gram.h"
#include "engine/graph/set_graph.h"
#include "engine/graph/target.h"
#include "engine/graph/traversal.h"
#include "engine/numerics/gaussian_process.h"
#include "engine/numerics/svm.h"
#include "engine/support/eigen.h"
#include "engine/support/numbers.h"
#include "tests/support/fixtures.h"

#include <Eigen/LU>
#include <gmock/gmock.h>

#include <cmath>
#include <format>
#include <map>
#include <numeric>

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
    EXPECT_THAT(gram_of(*graphs, {GraphKernel::shortest_path, 1, "", false}).flat(),
                ElementsAre(20, 24, 24, 36));
    EXPECT_THAT(gram_of(*graphs, {GraphKernel::wl, 1, "", false}).flat(), ElementsAre(14, 12, 12, 18));
    EXPECT_THAT(gram_of(*graphs, {GraphKernel::wl_oa, 1, "", false}).flat(), ElementsAre(6, 4, 4, 6));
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
        for (const GraphKernel kernel : {GraphKernel::shortest_path, GraphKernel::wl, GraphKernel::wl_oa}) {
            const Grid<float> gram = gram_of(*collection, {kernel, 2, collection->node_labels_name(), false});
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

TEST(Svm, BothSolversFindTheWidestMarginBetweenTwoPoints) {
    // For orthogonal unit vectors β = ±1 and the bias is 0; a smaller C caps both.
    const FeatureTable table{{1, 2}, {{{0, 1}}, {{1, 1}}}};
    const Task task;
    for (const int limit : {0, 2}) {
        const Svm svm(table, 2, task, limit);
        const SvmSolution free = svm.solve({{0, 1}, {-1, 1}}, 10);
        EXPECT_THAT(free.betas, testing::Pointwise(testing::DoubleNear(0.02), {-1.0, 1.0}));
        EXPECT_NEAR(free.bias, 0, 0.02);
        EXPECT_FALSE(free.is_bounded);
        EXPECT_THAT(svm.solve({{0, 1}, {1, -1}}, 0.25).betas, ElementsAre(0.25, -0.25));
        EXPECT_NEAR(svm.solve({.rows = {0, 1}, .targets = {-2, 2}, .is_regression = true}, 10).betas[1], 1.9,
                    0.02);
    }
}

TEST(GaussianProcess, MatchesDenseAlgebraAndFavoursTheKernelBehindTheTargets) {
    constexpr int n = 420;
    std::vector kernels(2, Grid<float>(n, n));
    Grid<float> targets(n, 1);
    const auto place = [](int i, int axis) { return static_cast<float>(mix(axis, i) % 1000) / 100; };
    for (int i = 0; i < n; ++i) {
        targets(i, 0) = 1.4F * std::sin(place(i, 0)) + (place(i, 2) - 5) / 30;
        for (int j = 0; j < n; ++j)
            for (const int axis : {0, 1})
                kernels[axis](i, j) = std::exp(-std::pow(place(i, axis) - place(j, axis), 2.0F));
    }
    KernelMix learnt(kernels, targets);
    const Eigen::MatrixXd c =
        (learnt.weights()[0] * as_matrix(kernels[0]) + learnt.weights()[1] * as_matrix(kernels[1]))
            .cast<double>() +
        learnt.noise() * Eigen::MatrixXd::Identity(n, n);
    const Eigen::VectorXd y = as_matrix(targets).cast<double>();
    const double from_the_others =
        c.row(0).tail(n - 1).dot(c.bottomRightCorner(n - 1, n - 1).lu().solve(y.tail(n - 1)));
    EXPECT_NEAR(learnt.step().left_out(0, 0), from_the_others, 1e-3);
    const Eigen::VectorXd alphas =
        (as_matrix(kernels[0]).cast<double>() + Eigen::MatrixXd::Identity(n, n)).lu().solve(y);
    EXPECT_LT((as_matrix(solve_process(kernels[0], 1, targets)).cast<double>() - alphas).norm(), 1e-3);
    for (int step = 0; step < 7; ++step)
        learnt.step();
    EXPECT_GT(learnt.weights()[0], 100 * learnt.weights()[1]);
    EXPECT_NEAR(learnt.noise(), 1.0 / 108, 0.002) << "the variance of the uniform noise";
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
