#include "engine/analysis/probe.h"
#include "engine/evaluation/edits.h"
#include "engine/features/histogram/histogram.h"
#include "engine/graph/generators.h"
#include "engine/graph/target.h"
#include "engine/support/eigen.h"
#include "tests/support/fixtures.h"

#include <Eigen/QR>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace heatprint::test {
namespace {

const Recipe feather = named_recipe("FEATHER-G");

Explorer explore(const CollectionPtr& collection, const Column& target) {
    return {std::make_shared<Cohort>(make_cohort(collection, target, {})), feather.fingerprint};
}

TEST(Survey, AgreesWithAnOrdinaryRegressionOnSizeAndClass) {
    const CollectionPtr collection = sample("networks:120");
    const Explorer explorer = explore(collection, choose_target(*collection));
    const Bins bins = explorer.bins(feather.histogram);
    const auto& graphs = explorer.cohort().visible;
    ASSERT_EQ(graphs.size(), 96U);
    const ChannelSurvey survey = *explorer.survey(bins, true).channels[0];
    const Grid<float> counts = histograms(explorer.store(), bins, graphs);

    Eigen::MatrixXd x(96, 7);
    Eigen::MatrixXd y(96, 400);
    for (int i = 0; i < 96; ++i) {
        const double n = collection->graph(graphs[i]).size;
        x.row(i) << 1, std::log(n), std::log(n) * std::log(n), 1 / n,
            Eigen::RowVector4d::Unit(graphs[i] % 4).tail(3);
        y.row(i) = as_matrix(counts).row(i).head(400).cast<double>() / n;
    }
    const auto unexplained = [&](const Eigen::MatrixXd& terms) {
        return Eigen::RowVectorXd((y - terms * terms.householderQr().solve(y)).colwise().squaredNorm() /
                                  (96 - terms.cols()));
    };
    const auto by_size = unexplained(x.leftCols(4));
    const auto by_both = unexplained(x);
    const Eigen::RowVectorXd last_class = x.col(6).transpose() * y / x.col(6).sum();
    for (int cell = 0; cell < 400; ++cell) {
        EXPECT_NEAR(survey.shares[3].flat()[cell], last_class[cell], 1e-6);
        if (by_size[cell] > 1e-7) {
            EXPECT_NEAR(std::pow(survey.separation.flat()[cell], 2),
                        std::max(0.0, 1 - by_both[cell] / by_size[cell]), 1e-4)
                << cell;
        }
    }
    EXPECT_GT(survey.best, 0.7);
}

TEST(Survey, IsNotFooledByClassesThatDifferOnlyInSize) {
    Random random(4);
    std::vector<Shape> shapes;
    std::vector<std::string_view> labels;
    for (int graph = 0; graph < 600; ++graph) {
        const int nodes = std::uniform_int_distribution(10, 40)(random) + 20 * (graph % 2);
        shapes.push_back({nodes, random_tree(nodes, random)});
        labels.emplace_back(graph % 2 == 0 ? "small" : "large");
    }
    const Explorer explorer = explore(collect(shapes), categorical_column("class", labels));
    const Bins bins = explorer.bins(feather.histogram);
    for (const ChannelSurveyPtr& channel : explorer.survey(bins, false).channels)
        EXPECT_LT(channel->best, 0.2);
    EXPECT_NEAR(run_probe(explorer, feather, bins).size_only, 0.82, 0.05)
        << "the overlap of the two ranges of sizes";
}

TEST(Survey, NeverSeesTheFifthThatIsSetAside) {
    const CollectionPtr collection = sample("motifs:100");
    Cohort cohort = make_cohort(collection, choose_target(*collection), {});
    ASSERT_EQ(cohort.set_aside.size(), 20U);
    EXPECT_EQ(std::ranges::count_if(cohort.set_aside, [](int graph) { return graph % 2 == 0; }), 10);
    const Explorer before(std::make_shared<Cohort>(cohort), feather.fingerprint);
    for (const int graph : cohort.set_aside)
        cohort.groups.values[graph] = 0;
    const Explorer after(std::make_shared<Cohort>(cohort), feather.fingerprint);
    const Bins bins = before.bins(feather.histogram);
    EXPECT_EQ(before.survey(bins, false).channels[1]->shares, after.survey(bins, false).channels[1]->shares);
    EXPECT_EQ(before.mean_of(bins, indices(100)).graphs, 80);
}

TEST(Survey, RecomputesOnlyTheEditedChannelAndCountsValuesOutside) {
    const CollectionPtr collection = collect({complete_graph(3), star_graph(9)});
    const Explorer explorer = explore(collection, choose_target(*collection));
    const Survey before = explorer.survey(explorer.bins(feather.histogram), true);
    Recipe recipe = feather;
    edit_bins(recipe, "clustering/sin/1", [](ChannelSpec& spec) { spec.range = Range{0.001, 1}; });
    const Survey after = explorer.survey(explorer.bins(recipe.histogram), true);
    for (int channel = 0; channel < 20; ++channel)
        EXPECT_EQ(after.channels[channel] == before.channels[channel], channel != 3);
    EXPECT_THAT(before.channels[3]->outside, testing::Each(0));
    EXPECT_THAT(after.channels[3]->outside, testing::Each(0.75)) << "the star's nine nodes of twelve";
}

TEST(Probe, FindsAMotifThatSizeCannotAndNothingInShuffledLabels) {
    const CollectionPtr collection = sample("motifs");
    Column target = choose_target(*collection);
    const Explorer explorer = explore(collection, target);
    const Probe probe = run_probe(explorer, feather, explorer.bins(feather.histogram));
    EXPECT_GT(probe.recipe, 0.95);
    EXPECT_LT(probe.size_only, 0.62);
    std::ranges::shuffle(target.values, Random(1));
    EXPECT_LT(run_probe(explore(collection, target), feather, explorer.bins(feather.histogram)).recipe, 0.62);
}

} // namespace
} // namespace heatprint::test
