#include "app/gui/train/run_charts.h"

#include "engine/evaluation/results.h"
#include "widgets/text.h"

#include <algorithm>
#include <numeric>

namespace heatprint {
namespace {

constexpr std::size_t most_fold_curves = 24;

void add_curves(LineChart& chart, const Curves& curves, Series look, bool in_detail) {
    const auto epochs = [](std::size_t count) {
        return evenly_spaced({1, static_cast<double>(count)}, static_cast<int>(count));
    };
    look.x = epochs(curves.together.size());
    for (std::size_t fold = 0;
         in_detail && curves.folds.size() > 1 && fold < std::min(curves.folds.size(), most_fold_curves);
         ++fold)
        chart.series.push_back({.colour = look.colour,
                                .style = Series::Style::faint,
                                .x = epochs(curves.folds[fold].size()),
                                .y = curves.folds[fold]});
    for (const Spread& spread : curves.together) {
        look.y.push_back(spread.mean);
        if (in_detail) {
            look.low.push_back(spread.mean - spread.deviation);
            look.high.push_back(spread.mean + spread.deviation);
        }
    }
    if (!look.x.empty())
        chart.series.push_back(std::move(look));
}

} // namespace

LineChart RunCharts::learning(const std::vector<Run>& runs, const QString& label, double Epoch::* train,
                              double Epoch::* validation) {
    LineChart chart{.x_label = tr("epoch"), .y_label = label, .whole_x = true};
    const Run& shown = runs.back();
    const QString held_out = shown.has_validation ? tr("validation") : tr("training graphs, each left out");
    add_curves(chart, learning_curves(shown.state, train),
               {tr("training"), Theme::dark().muted, Series::Style::dashed}, true);
    add_curves(chart, learning_curves(shown.state, validation), {held_out, shown.colour, Series::Style::bold},
               true);
    for (const Run& other : std::span(runs).first(chart.series.empty() ? 0 : runs.size() - 1)) {
        const QString name = other.has_validation ? other.title : tr("%1, each left out").arg(other.title);
        add_curves(chart, learning_curves(other.state, validation), {name, other.colour}, false);
    }
    return chart;
}

ImageChart RunCharts::confusion(const Predictions& predictions, const Column& target, bool as_rates) {
    const Grid<double> counts = confusion_matrix(predictions, target);
    Grid<float> cells(counts.rows(), counts.columns());
    ImageChart chart{.x = {.label = tr("predicted")},
                     .y = {.label = tr("true")},
                     .value_label = as_rates ? tr("share of row") : tr("graphs"),
                     .decimals = as_rates ? 2 : 0};
    for (int truth = 0; truth < counts.rows(); ++truth) {
        const double total =
            as_rates ? std::max(1.0, std::accumulate(counts.row(truth).begin(), counts.row(truth).end(), 0.0))
                     : 1;
        std::ranges::transform(counts.row(truth), cells.row(truth).begin(),
                               [total](double count) { return static_cast<float>(count / total); });
        chart.x.ticks.append(counts.rows() <= 4 ? group_name(target, truth)
                                                : QString::fromStdString(target.titles()[truth]));
    }
    chart.y.ticks = chart.x.ticks;
    chart.scale = {ColourMap::amount, {0, std::max(1.0, range_of(cells.flat()).high)}};
    chart.panels = {{.cells = std::move(cells)}};
    return chart;
}

LineChart RunCharts::thresholds(const Predictions& predictions, const Column& target, bool precision_recall) {
    LineChart chart{.x_label = precision_recall ? tr("recall") : tr("false positive rate"),
                    .y_label = precision_recall ? tr("precision") : tr("true positive rate"),
                    .y_range = Range{0, 1}};
    if (!precision_recall)
        chart.series.push_back({.style = Series::Style::faint, .x = {0, 1}, .y = {0, 1}});
    const auto classes = static_cast<int>(std::min(target.categories.size(), max_shown_groups));
    for (int positive = 0; positive < classes; ++positive) {
        // The ROC curves of two classes mirror each other.
        if (classes == 2 && !precision_recall && positive != positive_class(target))
            continue;

        const ThresholdCurve curve = threshold_curve(predictions, target, positive);
        const QString name =
            precision_recall
                ? tr("%1: AP %2").arg(group_name(target, positive), fixed_number(curve.average_precision, 2))
                : tr("%1: AUC %2").arg(group_name(target, positive), fixed_number(curve.auc, 2));
        chart.series.push_back({classes > 6 ? QString::fromStdString(target.titles()[positive]) : name,
                                category_colour(positive), Series::Style::bold,
                                precision_recall ? curve.recall : curve.false_positive_rate,
                                precision_recall ? curve.precision : curve.recall});
    }
    return chart;
}

LineChart RunCharts::scatter(const Predictions& predictions, const Column& target) {
    Series dots{tr("graphs"), category_colour(0), Series::Style::dots};
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row) {
        dots.x.push_back(target.values[predictions.graphs[row]]);
        dots.y.push_back(predictions.answer(row));
    }
    const Range range = range_of(dots.x);
    const std::vector ends{range.at(-0.04), range.at(1.04)};
    return {tr("true %1").arg(QString::fromStdString(target.name)),
            tr("predicted"),
            {{tr("exact"), {}, Series::Style::dashed, ends, ends}, dots}};
}

QString RunCharts::source(const Run& run) {
    const RunState& state = run.state;
    const auto has = [&](bool finished) {
        return std::ranges::any_of(state.folds, [&](const FoldState& fold) {
            return fold.role == FoldRole::protocol && fold.predictions && fold.finished == finished;
        });
    };
    std::size_t tests = 0;
    std::size_t graphs = 0;
    for (const FoldState& fold : state.folds) {
        tests += fold.role == FoldRole::protocol ? fold.split->test.size() : 0;
        graphs = std::max(graphs,
                          fold.split->train.size() + fold.split->validation.size() + fold.split->test.size());
    }

    if (!has(false))
        return tests > graphs && has(true) ? tr("test graphs of all repeats") : tr("test graphs");
    if (run.has_validation)
        return has(true) ? tr("test and validation graphs") : tr("validation graphs");
    return has(true) ? tr("test and left-out training graphs") : tr("training graphs, each left out");
}

} // namespace heatprint
