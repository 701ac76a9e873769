#include "engine/evaluation/scores.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

/// Classes are unbalanced if the largest is this many times the smallest.
constexpr double unbalanced_ratio = 4;

std::vector<double> constant_guess(const Column& target, std::span<const int> graphs) {
    std::vector<double> values;
    for (const int graph : graphs)
        values.push_back(target.values[graph]);
    if (!target.is_categorical())
        return {spread_of(values).mean};

    std::vector<double> shares(target.categories.size(), 0);
    for (const double value : values)
        ++shares[std::lround(value)];
    for (double& share : shares)
        share /= static_cast<double>(values.size());
    return shares;
}

Predictions repeated(const std::vector<double>& guess, const std::vector<int>& graphs) {
    Predictions predictions{graphs, {std::ssize(graphs), std::ssize(guess)}};
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row)
        std::ranges::copy(guess, predictions.values.row(row).begin());
    return predictions;
}

bool is_constant(const FoldScore* fold) {
    const Grid<double>& values = fold->predictions->values;
    for (std::int64_t row = 1; row < values.rows(); ++row)
        if (!std::ranges::equal(values.row(row), values.row(0)))
            return false;
    return true;
}

/// Whether each fold's model answers the same for any graph. Equal answers for one graph or its copies do not
/// show that, so they must be the constant guess, or be given for different classes.
bool answer_constants(const std::vector<const FoldScore*>& folds, const Column& target) {
    const auto is_guess = [](const FoldScore* fold) {
        const auto is_close = [](double answer, double guess) { return std::abs(answer - guess) < 1e-6; };
        return std::ranges::equal(fold->predictions->values.row(0), fold->guess, is_close);
    };
    const auto mixes_classes = [&](const FoldScore* fold) {
        const auto& graphs = fold->predictions->graphs;
        return std::ranges::any_of(
            graphs, [&](int graph) { return target.values[graph] != target.values[graphs[0]]; });
    };
    return std::ranges::all_of(folds, is_constant) &&
           (std::ranges::all_of(folds, is_guess) || std::ranges::any_of(folds, mixes_classes));
}

/// The share of pairs within one fold that are ranked rightly; missing if no fold has a pair. A fold that
/// tests more of a rare class has learnt from less of it, so pairs across folds would put noise far below one
/// half.
double auc_within_folds(const std::vector<const Predictions*>& parts, const Column& target) {
    std::vector<int> classes = indices(std::ssize(target.categories));
    if (classes.size() == 2)
        classes = {positive_class(target)};

    std::vector<double> areas;
    for (const int positive : classes) {
        double right_pairs = 0;
        double pairs = 0;
        for (const Predictions* part : parts) {
            const auto hits =
                std::ranges::count(part->graphs, positive, [&](int graph) { return target.values[graph]; });
            const auto in_fold = static_cast<double>(hits * (std::ssize(part->graphs) - hits));
            if (in_fold > 0)
                right_pairs += in_fold * threshold_curve(*part, target, positive).auc;
            pairs += in_fold;
        }
        areas.push_back(right_pairs / pairs);
    }
    return spread_of(areas).mean;
}

Metrics measure_pooled(const std::vector<const Predictions*>& parts, const Column& target,
                       bool are_constants) {
    const Predictions all = joined(parts);
    Metrics metrics = measure(all, target);

    // Constants rank nothing. Pooled as they are, they would rank the folds by the classes that they lack.
    if (target.is_categorical() && are_constants) {
        std::vector answer(target.categories.size(), 0.0);
        answer[std::lround(target.values[all.graphs.front()])] = 1;
        const Metrics unranked = measure(repeated(answer, all.graphs), target);
        for (const char* name : {"balanced_accuracy", "auc", "average_precision"})
            metrics[name] = unranked.at(name);
    }
    if (const double auc = auc_within_folds(parts, target); !std::isnan(auc))
        metrics["auc"] = auc;
    return metrics;
}

std::map<std::string, Spread> spreads_of(const std::vector<const FoldScore*>& folds,
                                         Metrics FoldScore::* part) {
    std::map<std::string, std::vector<double>> values;
    for (const FoldScore* fold : folds)
        for (const auto& [name, value] : fold->*part)
            values[name].push_back(value);

    std::map<std::string, Spread> spreads;
    for (const auto& [name, over_folds] : values)
        spreads[name] = spread_of(over_folds);
    return spreads;
}

void pool_folds(const std::vector<const FoldScore*>& folds, const Column& target, Scores& scores) {
    std::vector<Predictions> guesses;
    guesses.reserve(folds.size());
    std::vector<const Predictions*> answered;
    std::vector<const Predictions*> guessed;
    for (const FoldScore* fold : folds) {
        answered.push_back(fold->predictions.get());
        guessed.push_back(&guesses.emplace_back(repeated(fold->guess, fold->predictions->graphs)));
    }

    const Metrics of_answers = measure_pooled(answered, target, answer_constants(folds, target));
    Metrics of_guesses = measure_pooled(guessed, target, true);
    std::vector<const FoldScore*> complete = folds;
    std::erase_if(complete, [](const FoldScore* fold) { return fold->lacks_class; });
    auto spreads = spreads_of(complete.empty() ? folds : complete, &FoldScore::metrics);

    for (const auto& [name, value] : of_answers) {
        if (!metric_kind(name).needs_all_classes)
            continue;
        scores.metrics[name] = {value, spreads[name].deviation};
        scores.constant_guess[name] = of_guesses[name];
    }

    // Small folds tilt their training graphs against them, down to an accuracy of 0 where one graph is left
    // out. One answer for all folds does better than that.
    if (target.is_categorical()) {
        const Grid<double> counts = confusion_matrix(joined(answered), target);
        const double tested = std::accumulate(counts.flat().begin(), counts.flat().end(), 0.0);
        for (std::int64_t truth = 0; truth < counts.rows(); ++truth) {
            const double share =
                std::accumulate(counts.row(truth).begin(), counts.row(truth).end(), 0.0) / tested;
            scores.constant_guess["accuracy"] = std::max(scores.constant_guess["accuracy"], share);
        }
    }
    scores.is_pooled = true;
}

} // namespace

FoldScore score_fold(PredictionsPtr predictions, const Column& target, std::span<const int> training_graphs) {
    FoldScore score{.predictions = std::move(predictions), .guess = constant_guess(target, training_graphs)};
    const std::vector<int>& graphs = score.predictions->graphs;
    score.metrics = measure(*score.predictions, target);
    score.guess_metrics = measure(repeated(score.guess, graphs), target);
    score.lacks_class = lacks_class(target, graphs);
    return score;
}

FoldScore score_guess(const Column& target, std::span<const int> training_graphs,
                      const std::vector<int>& test) {
    const auto guesses =
        std::make_shared<const Predictions>(repeated(constant_guess(target, training_graphs), test));
    return score_fold(guesses, target, training_graphs);
}

bool lacks_class(const Column& target, const std::vector<int>& graphs) {
    std::vector<double> values;
    values.reserve(graphs.size());
    for (const int graph : graphs)
        values.push_back(target.values[graph]);
    if (!target.is_categorical())
        return range_of(values).length() == 0;

    auto absent = class_sizes(target);
    for (const double value : values)
        absent[std::lround(value)] = 0;
    return std::ranges::max(absent) > 0;
}

Scores summarise_scores(const std::vector<const FoldScore*>& folds, const Column& target) {
    Scores scores{.metrics = spreads_of(folds, &FoldScore::metrics),
                  .headline = headline_metrics(target),
                  .folds = folds.size()};
    for (const auto& [name, spread] : spreads_of(folds, &FoldScore::guess_metrics))
        scores.constant_guess[name] = spread.mean;

    if (folds.size() > 1 && std::ranges::any_of(folds, &FoldScore::lacks_class))
        pool_folds(folds, target, scores);
    return scores;
}

std::vector<std::string> headline_metrics(const Column& target) {
    if (!target.is_categorical())
        return {"mae"};

    auto sizes = class_sizes(target);
    std::erase(sizes, 0);
    const Range range = range_of(sizes);
    if (range.high >= unbalanced_ratio * range.low)
        return {"auc", "average_precision"};
    return {"accuracy"};
}

} // namespace heatprint
