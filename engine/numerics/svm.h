#pragma once

#include "engine/numerics/feature_table.h"
#include "engine/support/grid.h"
#include "engine/support/task.h"

#include <array>
#include <memory>

namespace heatprint {

/// One two-class or regression problem on some rows of a table.
struct SvmProblem {
    std::vector<int> rows;
    std::vector<double> targets;       ///< ±1, or standardised numbers.
    std::array<double, 2> costs{1, 1}; ///< Of the classes −1 and +1, as multiples of C.
    bool is_regression = false;
};

/// f(G) = Σ βᵢ K(Gᵢ, G) + bias, over a problem's rows.
struct SvmSolution {
    std::vector<double> betas;
    double bias = 0;
    bool is_bounded = true; ///< Whether some β is at its bound. If none is, a larger C changes nothing.
};

/// Support vector machines on the first `graphs` rows of a table: by LIBSVM on their Gram matrix, or
/// for more than `max_gram_graphs` by dual coordinate descent on the features, in linear memory.
class Svm {
public:
    static constexpr std::int64_t max_gram_graphs = 7000;

    Svm(const FeatureTable& table, std::int64_t graphs, const Task& task,
        std::int64_t gram_limit = max_gram_graphs);
    ~Svm();
    Svm(const Svm&) = delete;
    Svm& operator=(const Svm&) = delete;

    /// `start` may hold the solution for a smaller C.
    [[nodiscard]] SvmSolution solve(const SvmProblem& problem, double c, SvmSolution start = {}) const;
    /// Σ βᵢ φ(Gᵢ): a weight for each column of the table.
    [[nodiscard]] std::vector<double> primal(const SvmProblem& problem, const SvmSolution& solution) const;

private:
    struct Gram;
    [[nodiscard]] SvmSolution by_libsvm(const SvmProblem& problem, double c) const;
    [[nodiscard]] SvmSolution by_descent(const SvmProblem& problem, double c, SvmSolution solution) const;

    const FeatureTable& table_;
    const Task& task_;
    std::unique_ptr<Gram> gram_;
};

} // namespace heatprint
