#include "engine/evaluation/metrics.h"

#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

Metrics measure_classes(const Predictions& predictions, const Column& target) {
    const Grid<double> counts = confusion_matrix(predictions, target);
    std::vector<double> recalls;
    std::vector<double> areas;
    std::vector<double> precisions;
    for (int c = 0; c < counts.rows(); ++c) {
        recalls.push_back(counts(c, c) / std::accumulate(counts.row(c).begin(), counts.row(c).end(), 0.0));
        if (counts.rows() == 2 && c != positive_class(target))
            continue;
        const ThresholdCurve curve = threshold_curve(predictions, target, c);
        areas.push_back(curve.auc);
        precisions.push_back(curve.average_precision);
    }

    return {{"accuracy", main_score(predictions, target)},
            {"balanced_accuracy", spread_of(recalls).mean},
            {"auc", spread_of(areas).mean},
            {"average_precision", spread_of(precisions).mean}};
}

Metrics measure_numbers(const Predictions& predictions, const Column& target) {
    std::vector<double> truths;
    std::vector<double> squares;
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row) {
        truths.push_back(target.values[predictions.graphs[row]]);
        squares.push_back(std::pow(predictions.answer(row) - truths.back(), 2));
    }
    const double mean_square = spread_of(squares).mean;
    const double variance = std::pow(spread_of(truths).deviation, 2);
    return {{"mae", main_score(predictions, target)},
            {"rmse", std::sqrt(mean_square)},
            {"r2", variance > 0 ? 1 - mean_square / variance : missing}};
}

} // namespace

const std::vector<MetricKind>& metric_kinds() {
    static const std::vector<MetricKind> all{
        {.name = "accuracy", .title = message("Accuracy"), .is_for_classes = true},
        {.name = "balanced_accuracy",
         .title = message("Balanced accuracy"),
         .is_for_classes = true,
         .needs_all_classes = true},
        {.name = "auc", .title = message("AUC"), .is_for_classes = true, .needs_all_classes = true},
        {.name = "average_precision",
         .title = message("Average precision"),
         .is_for_classes = true,
         .needs_all_classes = true},
        {.name = "mae", .title = message("MAE"), .is_for_classes = false, .is_error = true},
        {.name = "rmse", .title = message("RMSE"), .is_for_classes = false, .is_error = true},
        {.name = "r2", .title = message("R²"), .is_for_classes = false, .needs_all_classes = true}};
    return all;
}

std::vector<double> class_sizes(const Column& target) {
    std::vector<double> sizes(target.categories.size(), 0);
    for (const double value : target.values)
        if (!std::isnan(value))
            ++sizes[static_cast<std::size_t>(value)];
    return sizes;
}

int positive_class(const Column& target) {
    const auto first = parse_number(target.titles()[0]);
    if (first && *first <= 0 && parse_number(target.titles()[1]) == 1.0)
        return 1;
    const auto sizes = class_sizes(target);
    return sizes[0] < sizes[1] ? 0 : 1;
}

const MetricKind& metric_kind(const std::string& name) {
    const auto found = std::ranges::find(metric_kinds(), name, &MetricKind::name);
    if (found == metric_kinds().end())
        throw Error(message("there is no metric %1", in_quotes(name)));
    return *found;
}

Metrics measure(const Predictions& predictions, const Column& target) {
    return target.is_categorical() ? measure_classes(predictions, target)
                                   : measure_numbers(predictions, target);
}

Grid<double> confusion_matrix(const Predictions& predictions, const Column& target) {
    Grid<double> counts(std::ssize(target.categories), std::ssize(target.categories), 0);
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row)
        ++counts(std::lround(target.values[predictions.graphs[row]]), std::lround(predictions.answer(row)));
    return counts;
}

std::vector<int> confused_graphs(const Predictions& predictions, const Column& target, int truth,
                                 int predicted) {
    std::vector<int> graphs;
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row)
        if (target.values[predictions.graphs[row]] == truth && predictions.answer(row) == predicted)
            graphs.push_back(predictions.graphs[row]);
    std::ranges::sort(graphs);
    graphs.erase(std::ranges::unique(graphs).begin(), graphs.end());
    return graphs;
}

ThresholdCurve threshold_curve(const Predictions& predictions, const Column& target, int positive) {
    std::vector<std::pair<double, bool>> scored(predictions.graphs.size());
    for (int row = 0; row < std::ssize(scored); ++row)
        scored[row] = {predictions.values(row, positive), target.values[predictions.graphs[row]] == positive};
    const auto positives =
        static_cast<double>(std::ranges::count(scored, true, &std::pair<double, bool>::second));
    const double negatives = static_cast<double>(scored.size()) - positives;
    if (positives == 0 || negatives == 0)
        return {};
    std::ranges::sort(scored, std::greater());

    ThresholdCurve curve{
        .false_positive_rate = {0}, .recall = {0}, .precision = {1}, .auc = 0, .average_precision = 0};
    double hits = 0;
    double false_alarms = 0;
    for (std::size_t i = 0; i < scored.size(); ++i) {
        ++(scored[i].second ? hits : false_alarms);
        if (i + 1 < scored.size() && scored[i + 1].first == scored[i].first)
            continue;
        const double rate = false_alarms / negatives;
        const double recall = hits / positives;
        curve.precision.push_back(hits / (hits + false_alarms));
        curve.auc += (rate - curve.false_positive_rate.back()) * (recall + curve.recall.back()) / 2;
        curve.average_precision += (recall - curve.recall.back()) * curve.precision.back();
        curve.false_positive_rate.push_back(rate);
        curve.recall.push_back(recall);
    }
    return curve;
}

} // namespace heatprint
