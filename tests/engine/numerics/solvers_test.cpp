#include "engine/numerics/gaussian_process.h"
#include "engine/numerics/linear.h"
#include "engine/numerics/svm.h"
#include "engine/support/eigen.h"
#include "tests/engine/helpers.h"

#include <Eigen/LU>
#include <gmock/gmock.h>

#include <array>
#include <cmath>

namespace heatprint::test {
namespace {

using testing::ElementsAre;

TEST(Linear, SolvesRidgeAndLogisticRegressionsWithKnownAnswers) {
    const Grid<float> x = grid_of<float>(2, {3, 9, 3, 9, 7, 9, 7, 9});
    // Standardised, x is ±1, so w = Σxy / (Σx² + 1) = 8/5 around the mean 12.
    EXPECT_NEAR(fit_linear(x, {"t", {10, 10, 14, 14}}, indices(4)).predict(x, std::array{3})(0, 0), 13.6,
                1e-5);
    // At the optimum w = Σ (y − p)·x = 4(1 − p), where p = σ(w).
    const double p = fit_linear(x, categorical_column("c", {"a", "a", "b", "b"}), indices(4))
                         .predict(x, std::array{3})(0, 1);
    EXPECT_NEAR(std::log(p / (1 - p)), 4 * (1 - p), 1e-4);
    const Grid<float> constant(4, 1, 0);
    const Column uneven = categorical_column("c", {"a", "a", "a", "b"});
    EXPECT_NEAR(fit_linear(constant, uneven, indices(4)).predict(constant, std::array{0})(0, 1), 0.25, 1e-4);
    EXPECT_NEAR(fit_linear(constant, uneven, indices(4), {.class_weights = {1, 3}})
                    .predict(constant, std::array{0})(0, 1),
                0.5, 1e-4);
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
    KernelMix learnt(kernels, targets, indices(n));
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

TEST(GaussianProcess, LeavesOutAGroupAsARefitWithoutItDoes) {
    constexpr int n = 60;
    Grid<float> kernel(n, n);
    Grid<float> targets(n, 2);
    std::vector<int> groups(n);
    const auto place = [](int i) { return static_cast<float>(mix(1, i) % 1000) / 200; };
    for (int i = 0; i < n; ++i) {
        groups[i] = static_cast<int>(mix(2, i) % 20);
        targets(i, 0) = std::sin(place(i));
        targets(i, 1) = groups[i] % 2 == 0 ? 1 : -1;
        for (int j = 0; j < n; ++j)
            kernel(i, j) = std::exp(-std::pow(place(i) - place(j), 2.0F));
    }

    KernelMix learnt({kernel}, targets, groups);
    const Eigen::MatrixXd c = learnt.weights()[0] * as_matrix(kernel).cast<double>() +
                              learnt.noise() * Eigen::MatrixXd::Identity(n, n);
    const Eigen::MatrixXd y = as_matrix(targets).cast<double>();
    const Grid<float> left_out = learnt.step().left_out;

    for (int row = 0; row < n; ++row) {
        auto others = indices(n);
        std::erase_if(others, [&](int other) { return groups[other] == groups[row]; });
        const Eigen::MatrixXd alphas = Eigen::MatrixXd(c(others, others))
                                           .lu()
                                           .solve(Eigen::MatrixXd(y(others, Eigen::placeholders::all)));
        const Eigen::RowVectorXd refitted = Eigen::RowVectorXd(c(row, others)) * alphas;
        EXPECT_LT((as_matrix(left_out).row(row).cast<double>() - refitted).norm(), 1e-4) << row;
    }
}

} // namespace
} // namespace heatprint::test
