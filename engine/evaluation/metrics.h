#pragma once

#include "engine/graph/column.h"
#include "engine/support/grid.h"
#include "engine/support/numbers.h"

#include <map>

namespace heatprint {

/// For some graphs, a row each: the probability of every class, or the one predicted number.
struct Predictions {
    std::vector<int> graphs;
    Grid<float> values;

    /// The likeliest class, or the number.
    [[nodiscard]] double answer(std::int64_t row) const;
    [[nodiscard]] double confidence(std::int64_t row) const;
    bool operator==(const Predictions&) const = default;
};

Predictions joined(const std::vector<const Predictions*>& parts);

/// By name: accuracy, balanced_accuracy and auc, or mae, rmse and r2. NaN where one is undefined.
using Metrics = std::map<std::string, double>;

struct MetricKind {
    std::string name;
    Message title;
    bool is_for_classes;
    bool is_error = false; ///< So that less is better.
};
const std::vector<MetricKind>& metric_kinds();
/// Throws if there is none of that name.
const MetricKind& metric_kind(const std::string& name);

/// The AUC of several classes is the mean of each against the rest.
Metrics measure(const Predictions& predictions, const Column& target);
/// Accuracy, or the mean absolute error.
double main_score(const Predictions& predictions, const Column& target);

/// Counts by true class (rows) and predicted class (columns).
Grid<double> confusion_matrix(const Predictions& predictions, const Column& target);
std::vector<int> confused_graphs(const Predictions& predictions, const Column& target, int truth,
                                 int predicted);

/// One class against the rest, at every threshold. Empty if either side has no graph.
struct ThresholdCurve {
    std::vector<double> false_positive_rate;
    std::vector<double> recall;
    std::vector<double> precision;
    double auc = missing;
    double average_precision = missing;
};

ThresholdCurve threshold_curve(const Predictions& predictions, const Column& target, int positive);

} // namespace heatprint
