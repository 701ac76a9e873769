// An SVM on a graph kernel, one class against another, with the rounds h and the cost C chosen on
// validation graphs. The model is a weight for each feature, so it holds no training graphs.
#include "engine/features/graph_features.h"
#include "engine/methods/learner_kind.h"
#include "engine/numerics/calibration.h"
#include "engine/numerics/svm.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::size_t max_known_labels = 4096;

std::int64_t machine_count(std::int64_t outputs) {
    return std::max<std::int64_t>(1, outputs * (outputs - 1) / 2);
}

GraphKernel kernel_of(const Method& method) {
    return named<GraphKernel>(method.learner().name());
}

struct FittedSvm final : Fitted {
    int rounds = 0;
    double cost = 0;
    double inverse_temperature = 1;
    std::vector<std::uint64_t> keys;
    Grid<float> weights; ///< A row for each key, and a column for each machine.
    std::vector<float> biases;

    [[nodiscard]] FeatureSpec feature_spec(const Model& model) const {
        return {kernel_of(model.method), rounds, model.features.label_columns};
    }

    /// From each machine's decision to class scores: the votes, with margins that only break ties.
    [[nodiscard]] Grid<float> class_scores(const Grid<float>& decisions, int outputs) const {
        Grid<float> scores(decisions.rows(), outputs);
        for (std::int64_t row = 0; row < scores.rows(); ++row) {
            std::vector<float> votes(outputs, 0);
            std::vector<float> margins(outputs, outputs == 1 ? decisions(row, 0) + biases[0] : 0);
            for (int a = 0, machine = 0; a < outputs; ++a) {
                for (int b = a + 1; b < outputs; ++b, ++machine) {
                    const float decision = decisions(row, machine) + biases[machine];
                    ++votes[decision > 0 ? a : b];
                    margins[a] += decision;
                    margins[b] -= decision;
                }
            }

            for (int c = 0; c < outputs; ++c) {
                const float tie_break = margins[c] / (3 * (1 + std::abs(margins[c])));
                const float score = outputs <= 2 ? margins[c] : votes[c] + tie_break;
                scores(row, c) = static_cast<float>(inverse_temperature) * score;
            }
        }
        return scores;
    }

    [[nodiscard]] std::unique_ptr<Scorer> scorer(const Model& model, const FeatureCache& cache,
                                                 const Resources& resources) const override;

    void write(Archive& archive) const override {
        archive.numbers = {{"rounds", rounds}, {"c", cost}, {"inverse_temperature", inverse_temperature}};
        archive.key_lists["feature_keys"] = keys;
        archive.arrays["features"] = weights;
        archive.add_row("biases", biases);
    }
};

class SvmScorer final : public Scorer {
public:
    SvmScorer(const FittedSvm& svm, const Model& model, const Collection& collection)
        : svm_(svm), model_(model), collection_(collection) {}

    Grid<float> outputs(std::span<const int> graphs, const Task& task) override {
        const Grid<float> decisions =
            weigh_features(collection_, graphs, svm_.feature_spec(model_), svm_.keys, svm_.weights, task);
        return svm_.class_scores(decisions, model_.outputs());
    }

private:
    const FittedSvm& svm_;
    const Model& model_;
    const Collection& collection_;
};

std::unique_ptr<Scorer> FittedSvm::scorer(const Model& model, const FeatureCache& cache,
                                          const Resources& /*resources*/) const {
    return std::make_unique<SvmScorer>(*this, model, *cache.collection());
}

FittedPtr read_svm(const Archive& archive, const Model& model) {
    const auto svm = std::make_shared<FittedSvm>();
    svm->rounds = static_cast<int>(archive.number("rounds", {0, max_wl_rounds}));
    svm->cost = archive.number("c", {0, HUGE_VAL});
    svm->inverse_temperature = archive.number("inverse_temperature", {0, HUGE_VAL});
    svm->keys = archive.keys("feature_keys");
    svm->weights = archive.array("features", std::ssize(svm->keys), machine_count(model.outputs()));
    svm->biases = archive.row("biases", svm->weights.columns());
    require_fitting(std::ranges::is_sorted(svm->keys), "feature_keys");
    return svm;
}

/// One problem for a number, or one for each pair of classes. Rows count through `graphs`.
std::vector<SvmProblem> pose_problems(const Model& model, const TrainingSet& data,
                                      std::span<const int> graphs) {
    if (!model.target.is_categorical()) {
        SvmProblem problem{.rows = indices(std::ssize(graphs)), .is_regression = true};
        for (const int graph : graphs)
            problem.targets.push_back(model.standardised(data.target().values[graph]));
        return {problem};
    }

    auto costs = data.class_weights(model.method.learner(), graphs);
    costs.resize(model.outputs(), 1);
    const auto classes = data.classes_of(graphs);

    std::vector<SvmProblem> problems;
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

/// Gets the machines for one cost, and their decisions for the graphs that they were not fitted on.
using MachineVisitor = std::function<void(const FittedSvm&, const Grid<float>& decisions)>;

/// Fits on the first `train_count` of `graphs` at each of the ascending `costs`, until a larger one
/// would change nothing.
void fit_machines(const Model& model, const TrainingSet& data, std::span<const int> graphs,
                  std::int64_t train_count, int rounds, const std::vector<double>& costs,
                  const FitContext& context, const MachineVisitor& visit) {
    FittedSvm machines;
    machines.rounds = rounds;
    const FeatureTable table =
        count_features(context.collection(), graphs, machines.feature_spec(model), context.task);
    const Svm svm(table, train_count, context.task);
    const auto problems = pose_problems(model, data, graphs.first(train_count));
    machines.keys = table.keys;
    machines.weights = {std::ssize(table.keys), std::ssize(problems)};
    machines.biases.resize(problems.size());

    std::vector<SvmSolution> solutions(problems.size());
    for (const double cost : costs) {
        context.task.yield();
        if (std::ranges::none_of(solutions, &SvmSolution::is_bounded))
            break;

        Grid<float> decisions(std::ssize(graphs) - train_count, std::ssize(problems), 0);
        parallel_for(std::ssize(problems), context.task, {}, [&](std::int64_t k) {
            solutions[k] = svm.solve(problems[k], cost, std::move(solutions[k]));
            machines.biases[k] = static_cast<float>(solutions[k].bias);
            const auto primal = svm.primal(problems[k], solutions[k]);
            for (std::int64_t column = 0; column < std::ssize(primal); ++column)
                machines.weights(column, k) = static_cast<float>(primal[column]);
            for (std::int64_t row = 0; row < decisions.rows(); ++row)
                for (const auto [column, value] : table.rows[train_count + row])
                    decisions(row, k) += value * machines.weights(column, k);
        });
        machines.cost = cost;
        visit(machines, decisions);
    }
}

/// The mean absolute error, or the share of mistakes with each counting as much as its class.
double validation_error(const Model& model, const TrainingSet& data, const Grid<float>& scores) {
    const Predictions predictions = model.interpret(data.validation(), scores);
    if (!model.target.is_categorical())
        return main_score(predictions, data.target());

    auto weights = data.class_weights(model.method.learner(), data.validation());
    weights.resize(model.outputs(), 1);
    const auto classes = data.classes_of(data.validation());
    double mistakes = 0;
    for (std::int64_t row = 0; row < scores.rows(); ++row)
        mistakes += predictions.answer(row) != classes[row] ? weights[classes[row]] : 0;
    return mistakes / static_cast<double>(scores.rows());
}

FittedSvm choose_machines(const Model& model, const TrainingSet& data, const FitContext& context) {
    FittedSvm best;
    double least_error = HUGE_VAL;
    const auto keep_if_better = [&](const FittedSvm& machines, const Grid<float>& decisions) {
        const Grid<float> scores = machines.class_scores(decisions, model.outputs());
        const double error = validation_error(model, data, scores);
        if (error >= least_error)
            return;
        least_error = error;
        best = machines;
        if (model.target.is_categorical())
            best.inverse_temperature = fit_inverse_temperature(scores, data.classes_of(data.validation()));
    };

    const int max_rounds = kernel_of(model.method) == GraphKernel::shortest_path ? 1 : default_wl_rounds;
    for (int rounds = 1; rounds <= max_rounds; ++rounds) {
        context.task.report(message("Fitting support vector machines"), (rounds - 1.0) / max_rounds);
        fit_machines(model, data, data.all(), std::ssize(data.train()), rounds, log_spaced({1e-3, 1e3}, 7),
                     context, keep_if_better);
    }
    return best;
}

Model fit_svm(Model model, const TrainingSet& data, const FitContext& context) {
    const auto fitted_on = data.is_final() ? data.all() : data.train();
    model.features = fit_labels(context.collection(), fitted_on, max_known_labels);
    const auto svm = std::make_shared<FittedSvm>(choose_machines(model, data, context));

    if (data.is_final()) {
        const auto adopt = [&](const FittedSvm& machines, const Grid<float>&) {
            svm->keys = machines.keys;
            svm->weights = machines.weights;
            svm->biases = machines.biases;
        };
        fit_machines(model, data, fitted_on, std::ssize(fitted_on), svm->rounds, {svm->cost}, context, adopt);
    }

    sort_weights(svm->keys, svm->weights);
    model.fitted = svm;
    return model;
}

double svm_bytes(const Method& method, const Collection& collection, const Column& target) {
    const auto graphs = static_cast<double>(std::min<std::int64_t>(collection.size(), Svm::max_gram_graphs));
    const auto machines = static_cast<double>(machine_count(std::ssize(target.categories)));
    // At most about one entry in four is a feature of its own.
    return 24 * graphs * graphs + max_features(collection, kernel_of(method)) * (20 + 2 * machines);
}

} // namespace

std::vector<LearnerKind> kernel_kinds() {
    std::vector<LearnerKind> kinds;
    for (const std::string& name : names_of<GraphKernel>())
        kinds.push_back({.name = name,
                         .parameters = {class_weights_parameter()},
                         .needs_validation = true,
                         .reads_labels = true,
                         .fit = fit_svm,
                         .read = read_svm,
                         .bytes = svm_bytes});
    return kinds;
}

} // namespace heatprint
