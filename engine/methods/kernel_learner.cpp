// An SVM on a graph kernel, one class against another, with the rounds h and the cost C chosen on
// validation graphs. The model is a weight for each feature, so it holds no training graphs.
#include "engine/features/graph_features.h"
#include "engine/methods/learner.h"
#include "engine/numerics/calibration.h"
#include "engine/numerics/svm.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

namespace heatprint {
namespace {

std::int64_t machine_count(std::int64_t outputs) {
    return std::max<std::int64_t>(1, outputs * (outputs - 1) / 2);
}

/// From each machine's decision to class scores: the votes, with margins that only break ties.
Grid<float> class_scores(Grid<float> decisions, std::span<const float> biases, int outputs,
                         double sharpness) {
    Grid<float> scores(decisions.rows(), outputs, 0);
    for (std::int64_t row = 0; row < scores.rows(); ++row) {
        const auto own = decisions.row(row);
        std::ranges::transform(own, biases, own.begin(), std::plus());
        std::vector<float> margins(outputs, outputs == 1 ? own[0] : 0);
        for (int a = 0, machine = 0; a < outputs; ++a) {
            for (int b = a + 1; b < outputs; ++b, ++machine) {
                ++scores(row, own[machine] > 0 ? a : b);
                margins[a] += own[machine];
                margins[b] -= own[machine];
            }
        }
        for (int c = 0; c < outputs; ++c)
            scores(row, c) =
                static_cast<float>(sharpness) *
                (outputs <= 2 ? margins[c] : scores(row, c) + margins[c] / (3 * (1 + std::abs(margins[c]))));
    }
    return scores;
}

class KernelScorer final : public Scorer {
public:
    KernelScorer(const Model& model, CollectionPtr collection)
        : collection_(std::move(collection)), model_(model), settings_(model.array("settings", 1, 3)),
          weights_(model.array("features", std::ssize(model.feature_keys), machine_count(model.outputs()))),
          biases_(model.array("biases", 1, weights_.columns())),
          spec_{named<GraphKernel>(model.recipe.learner),
                static_cast<int>(std::clamp<float>(settings_(0, 0), 0, max_wl_rounds)), model.label_column} {}

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        return class_scores(weigh_features(*collection_, graphs, spec_, model_.feature_keys, weights_, task),
                            biases_.flat(), model_.outputs(), settings_(0, 2));
    }

private:
    CollectionPtr collection_;
    const Model& model_;
    const Grid<float>& settings_; ///< h, C and the sharpness.
    const Grid<float>& weights_;
    const Grid<float>& biases_;
    FeatureSpec spec_;
};

class KernelLearner final : public Learner {
public:
    KernelLearner(const RunRequest& request, const Recipe& recipe, const Task& /*task*/)
        : Learner(request, recipe), kernel_(named<GraphKernel>(recipe.learner)) {}

private:
    struct Choice {
        Model model;
        int rounds = 0;
        double c = 0;
        double error = HUGE_VAL; ///< On the validation graphs.
        double sharpness = 1;
    };

    void fit(FoldState& fold, const FoldContext& context) const override {
        // A final model borrows validation graphs for the choice, and is then fitted on them too.
        const Split split = Dealer(target_).with_validation(*fold.split, context.seed);
        Choice best;
        const int most_rounds = kernel_ == GraphKernel::shortest_path ? 1 : usual_wl_rounds;
        for (int rounds = 1; rounds <= most_rounds; ++rounds) {
            context.task.report(message("Fitting support vector machines"), (rounds - 1.0) / most_rounds);
            search(split, rounds, log_spaced({1e-3, 1e3}, 7), best, context.task);
        }
        if (fold.split->validation.empty()) {
            best.error = HUGE_VAL;
            search({.train = fold.split->train}, best.rounds, {best.c}, best, context.task);
        }
        Grid<float>& settings = best.model.weights["settings"] = {1, 3};
        std::ranges::copy(std::array{static_cast<double>(best.rounds), best.c, best.sharpness},
                          settings.data());
        // Only so that a prediction can say which labels are new to it.
        if (!best.model.label_column.empty())
            best.model.inputs =
                fit_signals(collection_, {column_signal(best.model.label_column)}, fold.split->train, 4096);
        sort_weights(best.model.feature_keys, best.model.weights["features"]);
        conclude(fold, std::move(best.model), nullptr, context.task);
    }

    [[nodiscard]] std::vector<SvmProblem> pose(std::span<const int> graphs, const Model& model) const {
        std::vector<SvmProblem> problems;
        if (!target_.is_categorical()) {
            SvmProblem& problem =
                problems.emplace_back(SvmProblem{.rows = indices(std::ssize(graphs)), .is_regression = true});
            for (const int graph : graphs)
                problem.targets.push_back(model.standardised(target_.values[graph]));
        }
        auto costs = class_weights(graphs);
        costs.resize(model.outputs(), 1);
        const auto classes = classes_of(graphs);
        for (int a = 0; a < model.outputs(); ++a) {
            for (int b = a + 1; b < model.outputs(); ++b) {
                SvmProblem& problem = problems.emplace_back(SvmProblem{.costs = {costs[b], costs[a]}});
                for (int row = 0; row < std::ssize(classes); ++row) {
                    if (classes[row] == a || classes[row] == b) {
                        problem.rows.push_back(row);
                        problem.targets.push_back(classes[row] == a ? 1 : -1);
                    }
                }
            }
        }
        return problems;
    }

    /// Tries the ascending `costs`, and keeps in `best` whatever beats it.
    void search(const Split& split, int rounds, const std::vector<double>& costs, Choice& best,
                const Task& task) const {
        Model model = blank_model(split.train);
        model.label_column = collection_.node_labels_name();
        const FeatureTable table =
            count_features(collection_, with_validation(split), {kernel_, rounds, model.label_column}, task);
        model.feature_keys = table.keys;
        const Svm svm(table, std::ssize(split.train), task);
        const auto problems = pose(split.train, model);
        std::vector<SvmSolution> solutions(problems.size());
        Grid<float>& weights = model.weights["features"] = {std::ssize(table.keys), std::ssize(problems)};
        Grid<float>& biases = model.weights["biases"] = {1, weights.columns()};

        for (const double c : costs) {
            task.yield();
            if (std::ranges::none_of(solutions, &SvmSolution::is_bounded))
                break;
            Grid<float> decisions(std::ssize(split.validation), weights.columns(), 0);
            parallel_for(weights.columns(), task, {}, [&](std::int64_t k) {
                solutions[k] = svm.solve(problems[k], c, std::move(solutions[k]));
                biases(0, k) = static_cast<float>(solutions[k].bias);
                for (std::int64_t column = 0; const double weight : svm.primal(problems[k], solutions[k]))
                    weights(column++, k) = static_cast<float>(weight);
                for (std::int64_t row = 0; row < decisions.rows(); ++row)
                    for (const auto [column, value] : table.rows[split.train.size() + row])
                        decisions(row, k) += value * weights(column, k);
            });
            const Grid<float> scores = class_scores(std::move(decisions), biases.flat(), model.outputs(), 1);
            const double error = scores.empty() ? 0 : error_of({split.validation, model.interpret(scores)});

            if (error < best.error)
                best = {model, rounds, c, error,
                        scores.empty() || !target_.is_categorical()
                            ? best.sharpness
                            : fit_sharpness(scores, classes_of(split.validation))};
        }
    }

    [[nodiscard]] double error_of(const Predictions& predictions) const {
        const Metrics metrics = measure(predictions, target_);
        return !target_.is_categorical()
                   ? metrics.at("mae")
                   : 1 - metrics.at(recipe_.training.class_weights ? "balanced_accuracy" : "accuracy");
    }

    GraphKernel kernel_;
};

double kernel_bytes(const RunRequest& request, const Recipe& recipe) {
    const auto graphs =
        static_cast<double>(std::min<std::int64_t>(request.collection->size(), Svm::most_gram_graphs));
    const auto machines = static_cast<double>(machine_count(std::ssize(request.target->categories)));
    // At most about one entry in four is a feature of its own.
    return 24 * graphs * graphs +
           most_features(*request.collection, named<GraphKernel>(recipe.learner)) * (20 + 2 * machines);
}

} // namespace

std::vector<LearnerKind> kernel_kinds() {
    std::vector<LearnerKind> kinds;
    for (const std::string& name : names_of<GraphKernel>())
        kinds.push_back({.name = name,
                         .prepare = prepare<KernelLearner>,
                         .scorer = [](const Model& model, const CollectionPtr& collection, const StorePtr&,
                                      Device) { return std::make_unique<KernelScorer>(model, collection); },
                         .bytes = kernel_bytes});
    return kinds;
}

} // namespace heatprint
