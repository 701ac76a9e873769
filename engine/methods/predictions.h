#pragma once

#include "engine/graph/column.h"
#include "engine/support/grid.h"
#include "engine/support/numbers.h"

#include <memory>

namespace heatprint {

/// For some graphs, a row each: the probability of every class, or the one predicted number.
struct Predictions {
    std::vector<int> graphs;
    Grid<double> values;

    /// The likeliest class, or the number.
    [[nodiscard]] double answer(std::int64_t row) const;
    [[nodiscard]] double confidence(std::int64_t row) const;

    bool operator==(const Predictions&) const = default;
};

using PredictionsPtr = std::shared_ptr<const Predictions>;

Predictions joined(const std::vector<const Predictions*>& parts);

/// Accuracy, or the mean absolute error.
double main_score(const Predictions& predictions, const Column& target);

} // namespace heatprint
