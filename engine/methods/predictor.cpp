#include "engine/methods/predictor.h"

#include "engine/graph/by_schema.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

/// The categories that the model has signals for.
std::vector<std::string> known_labels(const Model& model, const std::string& column) {
    std::vector<std::string> labels;
    for (const Signal& input : model.features.inputs)
        if (input.reads_column() && input.column() == column && !input.category.empty())
            labels.push_back(input.category);
    return labels;
}

struct LabelMatch {
    std::vector<std::string> unknown;
    bool has_known = true;
};

LabelMatch match_labels(const Model& model, const Collection& collection, const std::string& name) {
    const auto known = known_labels(model, name);
    if (known.empty())
        return {};

    const auto column = input_column(require_column(collection.node_columns, name), true);
    auto unknown = column->titles();
    std::erase_if(unknown, [&](const std::string& label) { return std::ranges::count(known, label) > 0; });
    const bool has_known = unknown.empty() || unknown.size() < column->categories.size();
    return {std::move(unknown), has_known};
}

} // namespace

Predictor::Predictor(ModelPtr model, const CollectionPtr& collection, Device device)
    : model_(std::move(model)), cache_(collection) {
    const bool reads_fingerprint = model_->method.learner().feature_type() != FeatureType::graphs;
    if (std::optional<Schema> schema = model_->schema) {
        // Weights reach a model only through a fingerprint, so without one they may be there or not.
        if (!reads_fingerprint)
            schema->is_weighted = collection->schema.is_weighted;
        require_readable(*collection, *schema);
    }
    if (reads_fingerprint)
        store_ = model_->store(cache_);

    for (const std::string& name : model_->features.columns())
        if (const LabelMatch match = match_labels(*model_, *collection, name); !match.has_known)
            throw Error(collection->name, message("the model knows none of the node labels in %1 (%2)",
                                                  in_quotes(name), listed(match.unknown)));

    scorer_ = model_->fitted->scorer(*model_, cache_, {device, thread_count()});
}

Predictions Predictor::predict(std::span<const int> graphs, const Task& task) const {
    return heatprint::predict(*model_, *scorer_, graphs, task);
}

std::vector<Message> Predictor::notes() const {
    const Collection& collection = *cache_.collection();
    std::vector<Message> notes;
    if (const Message origin = origin_note(*model_); !origin.empty())
        notes.push_back(origin);

    for (const std::string& name : model_->features.columns()) {
        if (const LabelMatch match = match_labels(*model_, collection, name); !match.unknown.empty())
            notes.push_back(message(
                "The model has no signal for these labels of %1, which count as none of the others: %2.",
                in_quotes(name), listed(match.unknown)));

        const auto& values = require_column(collection.node_columns, name).values;
        const auto gaps = std::ranges::count_if(values, [](double value) { return std::isnan(value); });
        if (gaps > 0)
            notes.push_back(
                message("Nodes without a value of %1, taken as the training mean or as no label: %2.",
                        in_quotes(name), gaps));
    }

    // A schema would have refused these graphs, unless all their weights are 1.
    if (store_ && !model_->schema && model_->is_weighted != collection.schema.is_weighted)
        notes.push_back(
            model_->is_weighted
                ? message("The model was trained with edge weights, and these graphs have none.")
                : message("The model was trained without edge weights, and these graphs have some."));
    return notes;
}

Predictions predict(const Model& model, Scorer& scorer, std::span<const int> graphs, const Task& task) {
    constexpr std::int64_t at_once = 1024;
    const std::int64_t count = std::ssize(graphs);
    Grid<float> outputs(count, model.outputs());
    for (std::int64_t first = 0; first < count; first += at_once) {
        task.report(message("Predicting"), static_cast<double>(first) / static_cast<double>(count));
        const auto some = graphs.subspan(first, std::min(at_once, count - first));
        std::ranges::copy(scorer.outputs(some, task).flat(), outputs.row(first).begin());
    }

    if (!std::ranges::all_of(outputs.flat(), [](float output) { return std::isfinite(output); }))
        throw Error(message("some graphs lie so far from the training graphs that the model has no answer"));
    return model.interpret(graphs, std::move(outputs));
}

Message origin_note(const Model& model) {
    if (model.origin == ModelOrigin::fold)
        return message("This is the model of one fold, fitted on part of the graphs, and no final model.");
    if (model.origin == ModelOrigin::unfinished)
        return message("This is the best model of a fit that did not finish, and no final model.");
    return {};
}

} // namespace heatprint
