#include "engine/analysis/explanation.h"
#include "engine/evaluation/results.h"
#include "engine/evaluation/run_loop.h"
#include "engine/graph/random_graphs.h"
#include "engine/methods/learner.h"
#include "engine/support/eigen.h"
#include "tests/engine/runs.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <numeric>
#include <sstream>

namespace heatprint::test {
namespace {

using Matrix = Eigen::MatrixXf;

RunState finished(const RunRequest& request) {
    RunState state = run_alone(request);
    EXPECT_EQ(state.status, RunStatus::finished) << state.stage.str();
    return state;
}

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
        std::ostringstream bytes;
        write_model(*fold.model, bytes);
        const auto model = std::make_shared<const Model>(parse_model(bytes.view()));
        EXPECT_LT(distance(Predictor(model, request.collection).predict(fold.split->test).values,
                           fold.predictions->values),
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

TEST_P(EveryLearner, NeverSeesTheTestLabels) {
    RunRequest request = small_request(sample("networks:32"), GetParam(), 2);
    const FoldState planned = plan_folds(request, {}).front();
    const auto predict = [&] {
        return *learner_of(request.candidates[0])
                    .prepare(request, request.candidates[0], {})
                    ->train(planned, {0, {}, {}, [](const FoldState&) {}})
                    .predictions;
    };
    const Predictions before = predict();
    Column wrong = *request.target;
    for (const int graph : planned.split->test)
        wrong.values[graph] = 0;
    request.target = std::make_shared<Column>(wrong);
    EXPECT_EQ(predict(), before);
}

TEST_P(EveryLearner, CopesWithTinyGraphsAndAClassOfOne) {
    std::vector<Shape> shapes{{0, {}}, {1, {}}, {2, {}}, {0, {}}};
    for (int nodes = 2; nodes < 10; ++nodes)
        shapes.push_back(path_graph(nodes));
    Collection collection = *collect(shapes);
    collection.graph_columns = {
        categorical_column("class", {"a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "alone"})};
    collection.target = "class";
    collection.node_columns = {{.name = "unknown", .values = std::vector(collection.node_count(), missing)}};
    const Predictions all = gather_predictions(
        finished(small_request(std::make_shared<Collection>(collection), GetParam(), 2)), false);
    EXPECT_NEAR(as_matrix(all.values).sum(), 12, 1e-3);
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
        request.candidates[0].training = {.epochs = 25, .batch = 8};
        return summarise_folds(finished(request)).at("accuracy").mean;
    };
    for (const char* method : {"Auto", "ShortestPath", "WL", "WL-OA", "1-GNN", "GIN", "1-2-3-GNN"})
        EXPECT_GT(accuracy(method), 0.75) << method;
    for (const char* method : {"Majority", "Structure-blind"})
        EXPECT_NEAR(accuracy(method), 1.0 / 3, 1e-9) << method;
}

TEST(Learners, TakeNamesOfNodesForNoLabelsAndRefuseUnknownOnes) {
    Collection named = *sample("motifs:40");
    named.node_columns.insert(named.node_columns.begin(), counting_column("name", named.node_count()));
    named.node_columns[0] = as_categories(named.node_columns[0]);
    const RunState state = finished(small_request(std::make_shared<Collection>(named), "WL", 1));
    EXPECT_EQ(gather_predictions(state, false),
              gather_predictions(finished(small_request(sample("motifs:40"), "WL", 1)), false));
    named.node_columns[1].categories = {"other", "words"};
    EXPECT_THAT(failure_of([&] { Predictor(best_model(state), std::make_shared<Collection>(named)); }),
                testing::HasSubstr("knows none"));
}

TEST(GraphNetworks, GinGuessesTheMeanWhereItCanTellNothingApart) {
    const auto error = [](const char* method) {
        RunRequest request = small_request(sample("regular:200"), method, 30);
        request.candidates[0].training.rate.reset();
        return summarise_folds(finished(request)).at("mae").mean;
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
        : model_(model), a_(Matrix::Zero(graph.size, graph.size)),
          x_(Matrix::Zero(graph.size, std::lround(array("codes")(0)))) {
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
            const Matrix sum =
                model_.recipe.learner == "1-GNN"
                    ? Matrix(x * w.leftCols(half) +
                             a_.rowwise().sum().cwiseInverse().asDiagonal() * a_ * x * w.rightCols(half))
                : model_.recipe.learner == "GIN-linear"
                    ? Matrix(looped * x * w)
                    : Matrix(scale.asDiagonal() * looped * scale.asDiagonal() * x * w);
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
    [[nodiscard]] Matrix array(const std::string& name) const { return as_matrix(model_.weights.at(name)); }
    [[nodiscard]] Eigen::RowVectorXf row(const std::string& name) const { return array(name).transpose(); }
    [[nodiscard]] Matrix linear(const std::string& name, const Matrix& x) const {
        return x * array(name + ".weight").transpose() + row(name + ".bias");
    }

    const Model& model_;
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

TEST(Auto, ItsExplanationAccountsForTheHistogramsPartOfTheScore) {
    const auto collection = sample("motifs:60");
    Model model = *best_model(finished(small_request(collection, "Auto", 8)));
    std::ranges::fill(model.weights["features"].flat(), 0);
    const Predictor predictor(std::make_shared<Model>(model), collection);
    const Explainer explainer(predictor);
    const auto explained = [&](int graph) {
        const auto nodes = explainer.explain(graph, 0).nodes;
        return std::accumulate(nodes.begin(), nodes.end(), 0.0);
    };
    const Grid<float> scores = predictor.scorer().outputs(indices(2), {});
    const double gap = scores(0, 0) - scores(0, 1) - scores(1, 0) + scores(1, 1);
    EXPECT_GT(gap, 1);
    EXPECT_NEAR(explained(0) - explained(1), gap, 0.03 * gap);
}

TEST(Learners, OneThatWouldNotFitIsRefusedBeforehand) {
    RunRequest request = small_request(collect(std::vector(8, path_graph(40'000))), "P-GNN", 1);
    request.target =
        std::make_shared<Column>(categorical_column("class", {"a", "b", "a", "b", "a", "b", "a", "b"}));
    EXPECT_THAT(run_alone(request).stage.str(), testing::HasSubstr("P-GNN would need about"));
}

} // namespace

} // namespace heatprint::test
