#include "engine/evaluation/prediction_table.h"

#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

namespace heatprint {
namespace {

/// The columns of one target, which are filled row by row.
class AnswerColumns {
public:
    AnswerColumns(const Column& target, bool is_one_of_several, std::size_t rows) {
        const std::string prefix = is_one_of_several ? target.name + " " : "";
        const std::vector gaps(rows, missing);
        columns_.push_back({prefix + "prediction", gaps, target.titles()});
        for (const std::string& name : target.titles())
            columns_.push_back({.name = std::format("{}probability of {}", prefix, name), .values = gaps});
    }

    void set(std::size_t row, const Predictions& predictions, std::int64_t source) {
        columns_[0].values[row] = predictions.answer(source);
        for (std::int64_t output = 0; output + 1 < std::ssize(columns_); ++output)
            columns_[output + 1].values[row] = predictions.values(source, output);
    }

    void append_to(std::vector<Column>& table) { std::ranges::move(columns_, std::back_inserter(table)); }

private:
    std::vector<Column> columns_;
};

Column rows_of(const Column& column, std::span<const int> rows) {
    if (!column.written.empty())
        return {column.name, {rows.begin(), rows.end()}, column.written};

    Column result{column.name, {}, column.categories, column.meanings};
    for (const int row : rows)
        result.values.push_back(column.values[row]);
    return result;
}

/// `graph`, the collection's columns, and then `answers`. An input whose name is taken becomes "input NAME".
std::vector<Column> with_inputs(const Collection& collection, std::span<const int> graphs,
                                std::vector<Column> answers) {
    std::vector table{rows_of(counting_column("graph", collection.size(), collection.graph_names), graphs)};
    std::set<std::string> taken{"graph"};
    for (const Column& answer : answers)
        taken.insert(answer.name);

    for (const Column& column : collection.graph_columns) {
        Column& input = table.emplace_back(rows_of(column, graphs));
        while (!taken.insert(input.name).second)
            input.name = "input " + input.name;
    }
    std::ranges::move(answers, std::back_inserter(table));
    return table;
}

/// For each graph the mean of its rows, or missing values.
Predictions averaged(const Predictions& predictions, std::int64_t graphs) {
    Predictions means{indices(graphs), {graphs, predictions.values.columns(), 0}};
    std::vector<double> counts(graphs, 0);
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row) {
        const auto sum = means.values.row(predictions.graphs[row]);
        std::ranges::transform(sum, predictions.values.row(row), sum.begin(), std::plus());
        ++counts[predictions.graphs[row]];
    }

    for (std::int64_t graph = 0; graph < graphs; ++graph)
        for (double& value : means.values.row(graph))
            value = counts[graph] > 0 ? value / counts[graph] : missing;
    return means;
}

/// The model's class for a true one; the number of its classes if it has none.
std::int64_t matching_class(const Column& target, const Column& truth, std::int64_t graph) {
    const auto label = static_cast<std::size_t>(truth.values[graph]);
    const auto by_title = std::ranges::find(target.titles(), truth.titles()[label]);
    if (by_title != target.titles().end())
        return by_title - target.titles().begin();
    return std::ranges::find(target.categories, truth.categories[label]) - target.categories.begin();
}

} // namespace

std::vector<Column> prediction_table(const Collection& collection,
                                     const std::vector<TargetPredictions>& parts) {
    std::vector<Column> answers;
    for (const auto& [target, predictions] : parts) {
        AnswerColumns columns(target, parts.size() > 1, collection.size());
        for (std::int64_t row = 0; row < predictions.values.rows(); ++row)
            columns.set(predictions.graphs[row], predictions, row);
        columns.append_to(answers);
    }
    return with_inputs(collection, indices(collection.size()), std::move(answers));
}

std::vector<Column> test_prediction_table(const std::vector<RunResult>& runs) {
    using Test = std::pair<int, int>; // A graph and a fold.
    const auto for_each_test = [](const RunState& state, const auto& visit) {
        for (int fold = 0; fold < std::ssize(state.folds); ++fold)
            if (const PredictionsPtr& predictions = state.folds[fold].score.predictions)
                for (std::int64_t row = 0; row < predictions->values.rows(); ++row)
                    visit(Test(predictions->graphs[row], fold), *predictions, row);
    };

    std::set<Test> distinct;
    for (const RunResult& run : runs)
        for_each_test(run.state, [&](Test test, const Predictions&, std::int64_t) { distinct.insert(test); });
    const std::vector tests(distinct.begin(), distinct.end());

    std::vector<Column> answers;
    for (const RunResult& run : runs) {
        AnswerColumns columns(*run.request.target, runs.size() > 1, tests.size());
        for_each_test(run.state, [&](Test test, const Predictions& predictions, std::int64_t row) {
            columns.set(std::ranges::lower_bound(tests, test) - tests.begin(), predictions, row);
        });
        columns.append_to(answers);
    }

    Column folds{.name = "fold"};
    for (const FoldState& fold : runs.front().state.folds) {
        const bool is_fifth = fold.role == FoldRole::set_aside;
        folds.categories.push_back(is_fifth ? name_of(fold.role) : std::to_string(folds.categories.size()));
    }
    std::vector<int> graphs;
    for (const auto& [graph, fold] : tests) {
        graphs.push_back(graph);
        folds.values.push_back(fold);
    }
    answers.push_back(std::move(folds));
    return with_inputs(*runs.front().request.collection, graphs, std::move(answers));
}

std::vector<Column> prediction_columns(const Predictions& predictions, const Column& target,
                                       const Column& truth) {
    const std::int64_t graphs = std::ssize(truth.values);
    const Predictions means = averaged(predictions, graphs);
    const bool has_truth = lower_case(truth.name) == lower_case(target.name) &&
                           truth.is_categorical() == target.is_categorical();

    Column answers{"prediction", std::vector(graphs, missing), target.categories, target.meanings};
    Column confidences{.name = "confidence", .values = answers.values};
    Column errors{.name = "error", .values = answers.values};
    Column correct{"correct", answers.values, {"no", "yes"}};
    for (std::int64_t graph = 0; graph < graphs; ++graph) {
        if (std::isnan(means.values(graph, 0)))
            continue;
        answers.values[graph] = means.answer(graph);
        confidences.values[graph] = means.confidence(graph);
        if (!has_truth || std::isnan(truth.values[graph]))
            continue;

        if (target.is_categorical()) {
            const std::int64_t right = matching_class(target, truth, graph);
            errors.values[graph] = right < means.values.columns() ? 1 - means.values(graph, right) : 1;
            correct.values[graph] = answers.values[graph] == static_cast<double>(right) ? 1 : 0;
        } else {
            errors.values[graph] = std::abs(answers.values[graph] - truth.values[graph]);
        }
    }

    std::vector<Column> columns{std::move(answers)};
    if (has_truth)
        columns.push_back(std::move(errors));
    if (target.is_categorical())
        columns.push_back(std::move(confidences));
    if (has_truth && target.is_categorical())
        columns.push_back(std::move(correct));
    return columns;
}

} // namespace heatprint
