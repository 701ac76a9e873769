#include "engine/evaluation/results.h"
#include "engine/graph/random_graphs.h"
#include "engine/methods/learner_kind.h"
#include "engine/methods/predictor.h"
#include "engine/storage/model_file.h"
#include "engine/support/eigen.h"
#include "tests/engine/helpers.h"
#include "tests/engine/runs.h"
#include "tests/support/dense_oracle.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>

namespace heatprint::test {
namespace {

using Matrix = Eigen::MatrixXf;

Grid<float> outputs_of(const ModelPtr& model, const CollectionPtr& collection) {
    return Predictor(model, collection).scorer().outputs(indices(collection->size()), {});
}

float distance(const Grid<float>& a, const Grid<float>& b) {
    return (as_matrix(a) - as_matrix(b)).cwiseAbs().maxCoeff();
}

class EveryLearner : public testing::TestWithParam<const char*> {};

TEST_P(EveryLearner, SavedModelRepeatsItsTestInAnyNodeOrder) {
    for (const char* name : {"motifs:24", "regular:24"}) {
        const RunRequest request = small_request(sample(name), GetParam(), 2);
        const RunState state = finished(request);
        const FoldState& fold = state.folds.at(0);
        const auto model = std::make_shared<const Model>(parse_model(bytes_of(*fold.model)));
        EXPECT_LT(worst_error(Predictor(model, request.collection).predict(fold.split->test).values.flat(),
                              fold.predictions->values.flat()),
                  1e-3);
        EXPECT_EQ(*finished(request).folds[0].predictions, *fold.predictions) << "a seed fixes the result";
        EXPECT_TRUE(best_model(finished(final_request(request, state))));
        if (request.collection->node_columns.empty()) {
            const auto odd = awkward_graphs();
            const Grid<float> outputs = outputs_of(model, odd);
            EXPECT_LT(distance(outputs, outputs_of(model, renumbered(*odd, 1))),
                      2e-3F * (1 + as_matrix(outputs).cwiseAbs().maxCoeff()));
        }
    }
}

TEST_P(EveryLearner, CopesWithTinyGraphsAndAClassOfOne) {
    std::vector<Shape> shapes{{0, {}}, {1, {}}, {2, {}}, {0, {}}};
    for (int nodes = 2; nodes < 10; ++nodes)
        shapes.push_back(path_graph(nodes));
    const Column unknown{.name = "unknown", .values = std::vector(collect(shapes)->node_count(), missing)};
    const Column classes =
        categorical_column("class", {"a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "alone"});

    const Predictions all = gather_predictions(
        finished(small_request(collect(shapes, {unknown}, {classes}), GetParam(), 2)), false);
    EXPECT_NEAR(std::accumulate(all.values.flat().begin(), all.values.flat().end(), 0.0), 12, 1e-3);
}

INSTANTIATE_TEST_SUITE_P(Baselines, EveryLearner,
                         testing::Values("Auto", "ShortestPath", "WL", "WL-OA", "1-GNN", "1-GNN-GCN", "GIN",
                                         "GIN-linear", "1-2-3-GNN", "P-GNN-32", "Majority",
                                         "Structure-blind"));

TEST(Learners, FindStructureWhereTheBlindOnesCannot) {
    const auto collection = std::make_shared<Collection>(
        generate({.models = {GraphModel::erdos_renyi, GraphModel::regular, GraphModel::preferential},
                  .graphs = 120,
                  .nodes = 24}));
    const auto accuracy = [&](const char* method) {
        RunRequest request = small_request(collection, method, 25);
        if (Learner& learner = request.recipe.learner; learner.kind().is_neural) {
            learner.set(batch_setting, 8);
            learner.set(rate_setting, missing);
        }
        return mean_score(request, "accuracy");
    };
    for (const char* method : {"Auto", "ShortestPath", "WL", "WL-OA", "1-GNN", "GIN", "1-2-3-GNN"})
        EXPECT_GT(accuracy(method), 0.75) << method;
    for (const char* method : {"Majority", "Structure-blind"})
        EXPECT_NEAR(accuracy(method), 1.0 / 3, 1e-9) << method;
}

TEST(Learners, TakeNamesOfNodesForNoLabelsAndRefuseUnknownOnes) {
    const CollectionPtr plain = sample("motifs:40");
    const Column names = as_categories(counting_column("name", plain->node_count()));
    const auto named_with = [&](const Column& labels) {
        return collect(shapes_of(*plain), {names, labels}, {choose_target(*plain)});
    };

    Column labels = plain->node_columns.at(0);
    const RunState state = finished(small_request(named_with(labels), "WL", 1));
    EXPECT_EQ(gather_predictions(state, false),
              gather_predictions(finished(small_request(plain, "WL", 1)), false));

    labels.categories = {"other", "words"};
    EXPECT_THAT(failure_of([&] { Predictor(best_model(state), named_with(labels)); }),
                testing::HasSubstr("knows none"));
}

TEST(Learners, HoldOnlyTheirOwnSettingsWithinTheirLimits) {
    Learner kernel("wl");
    EXPECT_THAT(failure_of([&] { kernel.set(epochs_setting, 5); }), testing::HasSubstr("epochs"));
    EXPECT_EQ(kernel, Learner("WL"));

    Learner network("GIN");
    for (const double epochs : {0.0, 2.5, 1e9})
        EXPECT_THAT(failure_of([&] { network.set(epochs_setting, epochs); }), testing::HasSubstr("epochs"));
    network.set(epochs_setting, 5);
    EXPECT_EQ(network.get(epochs_setting), 5);
    network.set(epochs_setting, missing);
    EXPECT_EQ(network, Learner("GIN"));

    EXPECT_THAT(failure_of([] { Learner("Forest"); }), testing::HasSubstr("there is no learner"));
    EXPECT_THAT(failure_of([] { Method(Learner("Network"), fingerprint_kind("fgsd").defaults); }),
                testing::HasSubstr("describes a whole graph"));
}

TEST(Learners, TellNumbersApartThatAreFarFromZero) {
    Random random(1);
    std::vector<Shape> shapes;
    Column time{.name = "target"};
    for (int graph = 0; graph < 120; ++graph) {
        shapes.push_back(noise_graph(20, 20 + graph % 40, random));
        time.values.push_back(1.7e9 + 0.5 + graph % 40);
    }

    for (const char* method : {"Auto", "FEATHER"})
        EXPECT_GT(mean_score(small_request(collect(shapes, {}, {time}), method, 8), "r2"), 0.9) << method;
}

TEST(GraphNetworks, GinGuessesTheMeanWhereItCanTellNothingApart) {
    const auto error = [](const char* method) {
        RunRequest request = small_request(sample("regular:200"), method, 30);
        if (request.recipe.learner.has(rate_setting))
            request.recipe.learner.set(rate_setting, missing);
        return mean_score(request, "mae");
    };
    EXPECT_LT(error("GIN"), 1.1 * error("Majority"));
}

TEST(GraphNetworks, OnlyHigherOrdersTellARingFromTwoTriangles) {
    const auto pair = collect({cycle_graph(6), disjoint_union({cycle_graph(3), cycle_graph(3)})});
    for (const auto& [method, differs] :
         {std::pair("1-GNN", false), {"GIN", false}, {"1-2-3-GNN", true}, {"P-GNN-32", true}}) {
        const Grid<float> hidden =
            Predictor(best_model(finished(small_request(sample("networks:16"), method, 1))), pair)
                .scorer()
                .hidden(indices(2), {});
        EXPECT_EQ((as_matrix(hidden).row(0) - as_matrix(hidden).row(1)).norm() > 1e-4, differs) << method;
    }
}

/// The networks' formulas with dense matrices, on one graph without labels.
class DenseNetwork {
public:
    DenseNetwork(const Model& model, const Graph& graph)
        : learner_(model.method.learner().name()), archive_(archive_of(model)),
          a_(Matrix::Zero(graph.size, graph.size)),
          x_(Matrix::Zero(graph.size, std::lround(archive_.numbers.at("codes")))) {
        for (int v = 0; v < graph.size; ++v) {
            x_(v, std::min<Eigen::Index>(graph.degree(v), x_.cols() - 1)) = 1;
            for (const int u : graph.neighbours(v))
                a_(v, u) = 1;
        }
    }

    [[nodiscard]] Matrix three_layers() const {
        const Matrix looped = a_ + Matrix::Identity(a_.rows(), a_.rows());
        const Eigen::VectorXf scale = looped.rowwise().sum().cwiseSqrt().cwiseInverse();
        Matrix x = x_;
        for (const std::string layer : {"layer1", "layer2", "layer3"}) {
            const Matrix w = array(layer + ".weight").transpose();
            const Eigen::Index half = w.cols() / 2;
            Matrix sum;
            if (learner_ == "1-GNN")
                sum = x * w.leftCols(half) +
                      a_.rowwise().sum().cwiseInverse().asDiagonal() * a_ * x * w.rightCols(half);
            else if (learner_ == "GIN-linear")
                sum = looped * x * w;
            else
                sum = scale.asDiagonal() * looped * scale.asDiagonal() * x * w;
            x = elu(sum.rowwise() + row(layer + ".bias"));
        }
        return linear("output", elu(linear("head2", elu(linear("head1", x.colwise().mean())))));
    }

    [[nodiscard]] Matrix gin() const {
        Matrix x = x_;
        Matrix scores = linear("output0", x.colwise().sum());
        for (int layer = 1; layer <= 4; ++layer) {
            x += a_ * x;
            for (const std::string& name :
                 {std::format("layer{}.1", layer), std::format("layer{}.2", layer)}) {
                const Eigen::RowVectorXf scale =
                    row(name + ".scale").array() / (row(name + ".variance").array() + 1e-5F).sqrt();
                const Matrix normed =
                    ((x * array(name + ".weight").transpose()).rowwise() - row(name + ".mean")) *
                    scale.asDiagonal();
                x = (normed.rowwise() + row(name + ".shift")).cwiseMax(0);
            }
            scores += linear(std::format("output{}", layer), x.colwise().sum());
        }
        return scores;
    }

private:
    static Matrix elu(const Matrix& x) { return (x.array() > 0).select(x, x.array().exp() - 1); }
    [[nodiscard]] Matrix array(const std::string& name) const { return as_matrix(archive_.arrays.at(name)); }
    [[nodiscard]] Eigen::RowVectorXf row(const std::string& name) const { return array(name).transpose(); }
    [[nodiscard]] Matrix linear(const std::string& name, const Matrix& x) const {
        return x * array(name + ".weight").transpose() + row(name + ".bias");
    }

    std::string learner_;
    Archive archive_;
    Matrix a_;
    Matrix x_;
};

TEST(GraphNetworks, FollowTheirFormulas) {
    const auto collection = sample("networks:16");
    for (const std::string method : {"1-GNN", "1-GNN-GCN", "GIN-linear", "GIN"}) {
        const ModelPtr model = best_model(finished(small_request(collection, method, 2)));
        const DenseNetwork dense(*model, collection->graph(5));
        const Matrix expected = method == "GIN" ? dense.gin() : dense.three_layers();
        EXPECT_LT((as_matrix(outputs_of(model, collection)).row(5) - expected).norm(), 1e-4 * expected.norm())
            << method;
    }
}

TEST(Learners, OneThatWouldNotFitIsRefusedBeforehand) {
    RunRequest request = small_request(collect(std::vector(8, path_graph(40'000))), "P-GNN", 1);
    request.target =
        std::make_shared<Column>(categorical_column("class", {"a", "b", "a", "b", "a", "b", "a", "b"}));
    request.recipe.protocol.group = no_group;
    EXPECT_THAT(run_alone(request).stage.str(), testing::HasSubstr("P-GNN would need about"));
}

} // namespace

} // namespace heatprint::test
