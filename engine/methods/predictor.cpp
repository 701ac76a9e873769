#include "engine/methods/predictor.h"

#include "engine/io/writers.h"
#include "engine/methods/learner.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace heatprint {
namespace {

/// The labels of a node column that none of the model's signals indicates.
std::vector<std::string> unknown_labels(const Model& model, const Column& column) {
    auto labels = column.titles();
    for (const Signal& input : model.inputs)
        if (input.reads_column() && lower_case(input.column()) == lower_case(column.name))
            std::erase(labels, input.category);
    return labels;
}

std::set<const Column*> columns_read(const Model& model, const Collection& collection) {
    std::set<const Column*> columns;
    for (const Signal& input : model.inputs)
        if (input.reads_column())
            columns.insert(&require_column(collection.node_columns, input.column()));
    return columns;
}

bool fits(const Model& model, const Fingerprint& fingerprint) {
    return std::ranges::all_of(model.bins.channels, [&](const ChannelBins& own) {
        return own.channel >= 0 && own.channel < std::ssize(fingerprint.channels()) &&
               own.points() == fingerprint.points();
    });
}

} // namespace

Predictor::Predictor(ModelPtr model, const CollectionPtr& collection, Device device)
    : model_(std::move(model)), collection_(collection) {
    const LearnerKind kind = learner_of(model_->recipe);
    if (kind.reads_fingerprint)
        store_ = std::make_shared<FingerprintStore>(
            make_fingerprint(collection, model_->recipe.fingerprint, model_->inputs));
    if (store_ && !fits(*model_, store_->fingerprint()))
        throw Error(message("the model's bins or weights do not fit its recipe"));
    for (const Column* column : columns_read(*model_, *collection))
        if (column->is_categorical() && unknown_labels(*model_, *column).size() == column->categories.size())
            throw Error(collection->name, message("the model knows none of the node labels in %1 (%2)",
                                                  in_quotes(column->name), listed(column->titles())));
    scorer_ = kind.scorer(*model_, collection, store_, device);
}

Predictions Predictor::predict(std::span<const int> graphs, const Task& task) const {
    constexpr std::size_t at_once = 1024;
    Predictions all{{graphs.begin(), graphs.end()}, {std::ssize(graphs), model_->outputs()}};
    for (std::size_t first = 0; first < graphs.size(); first += at_once) {
        task.report(message("Predicting"), static_cast<double>(first) / static_cast<double>(graphs.size()));
        const auto some = graphs.subspan(first, std::min(at_once, graphs.size() - first));
        const Grid<float> values = model_->interpret(scorer_->outputs(some, task));
        std::ranges::copy(values.flat(), all.values.row(static_cast<std::int64_t>(first)).begin());
    }
    return all;
}

std::vector<Message> Predictor::notes() const {
    const Collection& collection = *collection_;
    std::vector<Message> notes;
    for (const Column* column : columns_read(*model_, collection)) {
        if (const auto unknown = unknown_labels(*model_, *column); !unknown.empty())
            notes.push_back(message(
                "The model has no signal for these labels of %1, which count as none of the others: %2.",
                in_quotes(column->name), listed(unknown)));
        if (const auto absent =
                std::ranges::count_if(column->values, [](double value) { return std::isnan(value); });
            absent > 0)
            notes.push_back(
                message("Nodes without a value of %1, taken as the training mean or as no label: %2.",
                        in_quotes(column->name), absent));
    }
    if (store_ && model_->weighted == collection.weights.empty())
        notes.push_back(
            model_->weighted
                ? message("The model was trained with edge weights, and these graphs have none.")
                : message("The model was trained without edge weights, and these graphs have some."));
    return notes;
}

std::vector<Column> prediction_columns(const Predictions& predictions, const Column& target,
                                       const Column& truth) {
    const std::int64_t graphs = std::ssize(truth.values);
    Predictions sums{.values = {graphs, predictions.values.columns(), 0}};
    std::vector<double> counts(graphs, 0);
    for (std::int64_t row = 0; row < predictions.values.rows(); ++row) {
        const auto sum = sums.values.row(predictions.graphs[row]);
        std::ranges::transform(sum, predictions.values.row(row), sum.begin(), std::plus());
        ++counts[predictions.graphs[row]];
    }
    Column answers{"prediction", std::vector(graphs, missing), target.categories, target.meanings};
    Column confidences{.name = "confidence", .values = answers.values};
    Column errors{.name = "error", .values = answers.values};
    Column correct{"correct", answers.values, {"no", "yes"}};
    const bool comparable = lower_case(truth.name) == lower_case(target.name) &&
                            truth.is_categorical() == target.is_categorical();
    for (std::int64_t graph = 0; graph < graphs; ++graph) {
        if (counts[graph] == 0)
            continue;
        answers.values[graph] = sums.answer(graph) / (target.is_categorical() ? 1 : counts[graph]);
        confidences.values[graph] = sums.confidence(graph) / counts[graph];
        if (!comparable || std::isnan(truth.values[graph]))
            continue;
        errors.values[graph] = std::abs(answers.values[graph] - truth.values[graph]);
        if (target.is_categorical()) {
            const auto own =
                std::ranges::find(target.categories, truth.categories[std::lround(truth.values[graph])]) -
                target.categories.begin();
            errors.values[graph] =
                own < sums.values.columns() ? 1 - sums.values(graph, own) / counts[graph] : 1;
            correct.values[graph] = answers.values[graph] == static_cast<double>(own) ? 1 : 0;
        }
    }
    std::vector<Column> columns{std::move(answers), std::move(errors), std::move(confidences),
                                std::move(correct)};
    columns.resize(target.is_categorical() ? 4 : 2);
    std::erase_if(columns, [&](const Column& column) {
        return !comparable && (column.name == "error" || column.name == "correct");
    });
    return columns;
}

void save_predictions(const Predictions& predictions, const Column& target, const Collection& collection,
                      const std::filesystem::path& path) {
    write_file(path, [&](std::ostream& out) {
        std::vector<std::string> cells{"graph", "prediction"};
        for (const std::string& name : target.categories)
            cells.push_back("probability of " + name);
        write_csv_row(out, cells);
        for (std::int64_t row = 0; row < predictions.values.rows(); ++row) {
            cells = {collection.graph_name(predictions.graphs[row])};
            if (target.is_categorical())
                cells.push_back(target.categories[std::lround(predictions.answer(row))]);
            for (const float value : predictions.values.row(row))
                cells.push_back(number_text(value));
            write_csv_row(out, cells);
        }
    });
}

} // namespace heatprint
