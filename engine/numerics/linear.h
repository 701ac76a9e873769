#pragma once

#include "engine/graph/column.h"
#include "engine/support/grid.h"
#include "engine/support/task.h"

namespace heatprint {

/// Outputs = ((x − mean) · scale, 1) · weights.
struct LinearModel {
    Grid<float> standardiser; ///< Two rows: mean and scale.
    Grid<float> weights;      ///< Features + 1 rows, the last being the intercept; a column for each class.

    /// Before the softmax.
    [[nodiscard]] Grid<float> scores(const Grid<float>& features, std::span<const int> rows) const;
    /// Class probabilities, or the predicted number, for the given rows.
    [[nodiscard]] Grid<float> predict(const Grid<float>& features, std::span<const int> rows) const;
};

struct LinearOptions {
    double c = 1;
    std::vector<float> class_weights; ///< Empty for equal weights.
    bool standardises = true;         ///< Otherwise the features are only centred.
};

/// Minimises ½‖w‖² + c·Σ loss with an unpenalised intercept: logistic regression for classes, ridge
/// regression for a number. `target` has a value for each row of `features`; only `rows` are used.
LinearModel fit_linear(const Grid<float>& features, const Column& target, std::span<const int> rows,
                       const LinearOptions& options = {}, const Task& task = {});

/// Turns each row of scores into probabilities.
void softmax(Grid<float>& scores);

} // namespace heatprint
