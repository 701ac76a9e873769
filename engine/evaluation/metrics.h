#pragma once

#include "engine/methods/predictions.h"

#include <map>

namespace heatprint {

/// By name: accuracy, balanced_accuracy, auc and average_precision, or mae, rmse and r2. NaN where one is
/// undefined.
using Metrics = std::map<std::string, double>;

struct MetricKind {
    std::string name;
    Message title;
    bool is_for_classes;
    bool is_error = false;          ///< So that less is better.
    bool needs_all_classes = false; ///< So that a small fold cannot measure it.
};
const std::vector<MetricKind>& metric_kinds();
/// Throws if there is none of that name.
const MetricKind& metric_kind(const std::string& name);

/// The number of graphs in each class.
std::vector<double> class_sizes(const Column& target);

/// Of two classes, the one that average precision is about: 1 beside 0 or −1, and otherwise the rarer.
int positive_class(const Column& target);

/// The AUC and average precision of more than two classes are the means of each against the rest.
Metrics measure(const Predictions& predictions, const Column& target);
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
