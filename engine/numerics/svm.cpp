#include "engine/numerics/svm.h"

#include "engine/numerics/gram.h"
#include "engine/support/numbers.h"

#include <svm.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

namespace heatprint {
namespace {

constexpr double insensitive_band = 0.1;

thread_local const Task* solving_for = nullptr;

/// LIBSVM's progress dots are its only hook. Leaving through them strands its work arrays, some
/// hundred bytes for each graph, which is the price of a prompt stop.
void check_for_stop(const char* /*text*/) {
    solving_for->check();
}

} // namespace

/// LIBSVM's layout: each row begins with its number from 1.
struct Svm::Gram {
    Grid<svm_node> nodes;
};

Svm::Svm(const FeatureTable& table, std::int64_t graphs, const Task& task, std::int64_t gram_limit)
    : table_(table), task_(task) {
    if (graphs > gram_limit)
        return;
    Grid<float> values(graphs, graphs, 0);
    add_gram(table, {}, values, task);
    gram_ = std::make_unique<Gram>(Grid<svm_node>(graphs, graphs + 1));
    for (int row = 0; row < graphs; ++row) {
        gram_->nodes(row, 0) = {0, row + 1.0};
        for (int column = 1; column <= graphs; ++column)
            gram_->nodes(row, column) = {column, values(row, column - 1)};
    }
}

Svm::~Svm() = default;

SvmSolution Svm::solve(const SvmProblem& problem, double c, SvmSolution start) const {
    if (range_of(problem.targets).length() == 0)
        return {std::vector(problem.rows.size(), 0.0), range_of(problem.targets).low, false};
    SvmSolution solution = gram_ ? by_libsvm(problem, c) : by_descent(problem, c, std::move(start));
    solution.is_bounded = std::ranges::any_of(solution.betas, [&](double beta) {
        return std::abs(beta) > 0.999 * c * problem.costs[beta > 0 ? 1 : 0];
    });
    return solution;
}

std::vector<double> Svm::primal(const SvmProblem& problem, const SvmSolution& solution) const {
    std::vector<double> weights(table_.keys.size(), 0);
    for (std::size_t i = 0; i < solution.betas.size(); ++i)
        for (const auto [column, value] : table_.rows[problem.rows[i]])
            weights[column] += solution.betas[i] * value;
    return weights;
}

SvmSolution Svm::by_libsvm(const SvmProblem& problem, double c) const {
    static std::once_flag once;
    std::call_once(once, [] { svm_set_print_string_function(check_for_stop); });
    solving_for = &task_;
    std::vector<svm_node*> rows;
    rows.reserve(problem.rows.size());
    for (const int row : problem.rows)
        rows.push_back(&gram_->nodes(row, 0));
    auto targets = problem.targets;
    auto costs = problem.costs;
    std::array labels{-1, 1};
    const svm_problem data{static_cast<int>(rows.size()), targets.data(), rows.data()};
    const svm_parameter settings{.svm_type = problem.is_regression ? EPSILON_SVR : C_SVC,
                                 .kernel_type = PRECOMPUTED,
                                 .cache_size = 200,
                                 .eps = 1e-3,
                                 .C = c,
                                 .nr_weight = 2,
                                 .weight_label = labels.data(),
                                 .weight = costs.data(),
                                 .p = insensitive_band,
                                 .shrinking = 1};
    svm_model* model = svm_train(&data, &settings);
    const double sign = problem.is_regression ? 1 : model->label[0];
    SvmSolution solution{std::vector(rows.size(), 0.0), -sign * model->rho[0]};
    for (int i = 0; i < model->l; ++i)
        solution.betas[model->sv_indices[i] - 1] = sign * model->sv_coef[0][i];
    svm_free_and_destroy_model(&model);
    return solution;
}

// Minimises ½βᵀKβ − yᵀβ + ε‖β‖₁ in a box, one β at a time (Hsieh et al. 2008). The bias is the
// weight of one more feature that is always 1.
SvmSolution Svm::by_descent(const SvmProblem& problem, double c, SvmSolution solution) const {
    constexpr int max_passes = 40;
    constexpr double curvature = 2;
    solution.betas.resize(problem.rows.size(), 0);
    auto weights = primal(problem, solution);
    const double band = problem.is_regression ? insensitive_band / curvature : 0;
    double largest_step = HUGE_VAL;
    for (int pass = 0; pass < max_passes && largest_step > 0.01 * std::min(c, 1.0); ++pass) {
        task_.check();
        largest_step = 0;
        for (const int i : shuffled(indices(std::ssize(problem.rows)), pass)) {
            const auto& row = table_.rows[problem.rows[i]];
            const double y = problem.targets[i];
            double value = solution.bias;
            for (const auto [column, x] : row)
                value += weights[column] * x;
            const double free = solution.betas[i] + (y - value) / curvature;
            const double beta = std::clamp(free - std::clamp(free, -band, band),
                                           problem.is_regression || y < 0 ? -c * problem.costs[0] : 0,
                                           problem.is_regression || y > 0 ? c * problem.costs[1] : 0);
            const double step = beta - std::exchange(solution.betas[i], beta);
            if (step == 0)
                continue;
            for (const auto [column, x] : row)
                weights[column] += step * x;
            solution.bias += step;
            largest_step = std::max(largest_step, std::abs(step));
        }
    }
    return solution;
}

} // namespace heatprint
