#include "engine/numerics/linear.h"

#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <Eigen/Cholesky>

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

Matrix design(const Grid<float>& features, std::span<const int> rows, const Grid<float>& standardiser) {
    const auto fitted = as_matrix(standardiser).cast<double>().array();
    Matrix x(std::ssize(rows), features.columns() + 1);
    for (Eigen::Index i = 0; i < x.rows(); ++i)
        x.row(i) << (as_matrix(features).row(rows[i]).cast<double>().array() - fitted.row(0)) * fitted.row(1),
            1;
    return x;
}

/// A feature that is constant up to rounding gets the scale 0.
Grid<float> fit_standardiser(const Grid<float>& features, std::span<const int> rows) {
    Eigen::ArrayXd sum = Eigen::ArrayXd::Zero(features.columns());
    Eigen::ArrayXd squares = sum;
    const auto count = static_cast<double>(rows.size());
    for (const int row : rows)
        sum += as_matrix(features).row(row).cast<double>().array().transpose();
    for (const int row : rows)
        squares += (as_matrix(features).row(row).cast<double>().array().transpose() - sum / count).square();
    Grid<float> standardiser(2, features.columns());
    for (Eigen::Index j = 0; j < sum.size(); ++j) {
        const double deviation = std::sqrt(squares[j] / count);
        standardiser(0, j) = static_cast<float>(sum[j] / count);
        standardiser(1, j) =
            deviation > tie_tolerance(sum[j] / count) ? static_cast<float>(1 / deviation) : 0;
    }
    return standardiser;
}

Eigen::LLT<Matrix> factorise(const Matrix& x, double curvature, const Vector& penalty) {
    Matrix normal = penalty.asDiagonal();
    normal.selfadjointView<Eigen::Lower>().rankUpdate(x.transpose(), curvature);
    return Eigen::LLT<Matrix>(normal);
}

Matrix probabilities(const Matrix& scores) {
    const Eigen::ArrayXXd powers = (scores.colwise() - scores.rowwise().maxCoeff()).array().exp();
    return powers.colwise() / powers.rowwise().sum();
}

/// A product with few columns, one at a time: that spares the general product's copy of `x`.
Matrix times(const auto& x, const Matrix& few) {
    Matrix result(x.rows(), few.cols());
    for (Eigen::Index k = 0; k < few.cols(); ++k)
        result.col(k).noalias() = x * few.col(k);
    return result;
}

/// Newton's method; each step is solved by conjugate gradients, preconditioned with the Hessian
/// that equal probabilities would give.
Matrix fit_logistic(const Matrix& x, const Matrix& truth, const Vector& cost, const Vector& penalty,
                    const Task& task) {
    const auto preconditioner = factorise(x, 0.5 * cost.mean() / static_cast<double>(truth.cols()), penalty);
    const auto objective = [&](const Matrix& w) {
        const Vector likelihood = probabilities(times(x, w)).cwiseProduct(truth).rowwise().sum();
        return 0.5 * penalty.dot(w.rowwise().squaredNorm()) -
               cost.dot(likelihood.array().max(1e-300).log().matrix());
    };
    Matrix w = Matrix::Zero(x.cols(), truth.cols());
    for (int round = 0; round < 100; ++round) {
        const Matrix p = probabilities(times(x, w));
        Matrix residual = -(penalty.asDiagonal() * w + times(x.transpose(), cost.asDiagonal() * (p - truth)));
        Matrix direction = preconditioner.solve(residual);
        Matrix step = Matrix::Zero(w.rows(), w.cols());
        const double start = residual.cwiseProduct(direction).sum();
        if (start < 1e-10 * cost.sum())
            break;
        double size = start;
        for (int inner = 0; inner < 200 && size > 0.01 * start; ++inner) {
            task.check();
            Matrix change = p.cwiseProduct(times(x, direction));
            change -= change.rowwise().sum().eval().asDiagonal() * p;
            const Matrix curved =
                penalty.asDiagonal() * direction + times(x.transpose(), cost.asDiagonal() * change);
            const double length = size / direction.cwiseProduct(curved).sum();
            step += length * direction;
            residual -= length * curved;
            const Matrix solved = preconditioner.solve(residual);
            const double before = std::exchange(size, residual.cwiseProduct(solved).sum());
            direction = solved + size / before * direction;
        }
        const double now = objective(w);
        for (int halving = 0; halving < 30 && objective(w + step) > now; ++halving)
            step /= 2;
        w += step;
    }
    return w;
}

} // namespace

void softmax(Grid<float>& scores) {
    as_matrix(scores) = probabilities(as_matrix(scores).cast<double>()).cast<float>();
}

Grid<float> LinearModel::scores(const Grid<float>& features, std::span<const int> rows) const {
    Grid<float> outputs(std::ssize(rows), weights.columns());
    as_matrix(outputs) =
        times(design(features, rows, standardiser), as_matrix(weights).cast<double>()).cast<float>();
    return outputs;
}

Grid<float> LinearModel::predict(const Grid<float>& features, std::span<const int> rows) const {
    Grid<float> outputs = scores(features, rows);
    if (outputs.columns() > 1)
        softmax(outputs);
    return outputs;
}

LinearModel fit_linear(const Grid<float>& features, const Column& target, std::span<const int> rows,
                       const LinearOptions& options, const Task& task) {
    const auto& [c, class_weights, standardises] = options;
    LinearModel model{.standardiser = fit_standardiser(features, rows)};
    if (!standardises)
        std::ranges::fill(model.standardiser.row(1), 1);
    const Matrix x = design(features, rows, model.standardiser);
    const Eigen::Index outputs = target.is_categorical() ? std::ssize(target.categories) : 1;
    Matrix truth = Matrix::Zero(x.rows(), outputs);
    Vector cost = Vector::Constant(x.rows(), c);
    for (Eigen::Index i = 0; i < x.rows(); ++i) {
        const double value = target.values[rows[i]];
        if (target.is_categorical())
            truth(i, std::lround(value)) = 1;
        else
            truth(i, 0) = value;
        if (!class_weights.empty())
            cost[i] *= class_weights[std::lround(value)];
    }
    // Two softmax columns are w/2 and −w/2 of the usual binary model, whose penalty is twice theirs.
    Vector penalty = Vector::Constant(x.cols(), outputs == 2 ? 2 : 1);
    penalty[x.cols() - 1] = 1e-8;
    const Matrix w = target.is_categorical()
                         ? fit_logistic(x, truth, cost, penalty, task)
                         : Matrix(factorise(x, c, penalty).solve(c * times(x.transpose(), truth)));
    model.weights = {w.rows(), w.cols()};
    as_matrix(model.weights) = w.cast<float>();
    return model;
}

} // namespace heatprint
