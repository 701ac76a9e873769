#include "engine/methods/fit.h"

#include "engine/methods/learner_kind.h"
#include "engine/support/text.h"

namespace heatprint {
namespace {

Spread target_spread(const TrainingSet& data) {
    if (data.target().is_categorical())
        return {0, 1};

    std::vector<double> values;
    for (const int graph : data.train())
        values.push_back(data.target().values[graph]);
    const Spread spread = spread_of(values);
    return {spread.mean, spread.deviation > 0 ? spread.deviation : 1};
}

} // namespace

TrainingSet::TrainingSet(const Column& target, std::vector<int> train, std::vector<int> validation,
                         std::span<const int> groups, bool is_final)
    : target_{target.name, std::vector(target.values.size(), missing), target.categories, target.meanings},
      train_(std::move(train)), validation_(std::move(validation)), groups_(groups), is_final_(is_final) {
    for (const int graph : all())
        target_.values[graph] = target.values[graph];
}

std::vector<int> TrainingSet::all() const {
    auto graphs = train_;
    graphs.insert(graphs.end(), validation_.begin(), validation_.end());
    return graphs;
}

std::vector<int> TrainingSet::classes_of(std::span<const int> graphs) const {
    std::vector<int> classes;
    for (const int graph : graphs)
        classes.push_back(target_.is_categorical() ? static_cast<int>(target_.values[graph]) : 0);
    return classes;
}

std::vector<int> TrainingSet::groups_of(std::span<const int> graphs) const {
    std::vector<int> groups;
    for (const int graph : graphs)
        groups.push_back(groups_.empty() ? graph : groups_[graph]);
    return groups;
}

std::vector<float> TrainingSet::class_weights(const Learner& learner, std::span<const int> graphs) const {
    if (learner.get(class_weights_setting) == 0 || !target_.is_categorical())
        return {};

    std::vector<float> weights(target_.categories.size(), 0);
    for (const int label : classes_of(graphs))
        ++weights[label];
    for (float& weight : weights)
        weight =
            static_cast<float>(graphs.size()) / (static_cast<float>(weights.size()) * std::max(weight, 1.0F));
    return weights;
}

Schema schema_for(const Method& method, const Collection& collection) {
    const FingerprintSpec* fingerprint = fingerprint_of(method.features());
    const auto has_signal = [&](std::string_view name) {
        const auto is_it = [&](const std::string& signal) { return lower_case(signal) == lower_case(name); };
        return fingerprint != nullptr && std::ranges::any_of(fingerprint->signal_names, is_it);
    };

    Schema schema = collection.schema;
    schema.is_weighted = schema.is_weighted && fingerprint != nullptr;
    for (ColumnRole& column : schema.columns) {
        if (column.level != Level::node)
            continue;
        const bool is_named = has_signal(column_signal(column.name));
        const bool is_label = column.role == Role::category && method.learner().kind().reads_labels;

        if (is_named && !column.is_input()) {
            const bool is_categorical = require_column(collection.node_columns, column.name).is_categorical();
            column.role = is_categorical ? Role::category : Role::number;
            column.reason = {};
        } else if (column.is_input() && !is_named && !is_label && !has_signal(all_node_data)) {
            column.role = Role::unused;
            column.reason = message("this method does not read it");
        }
    }
    return schema;
}

Model fit(const Method& method, const TrainingSet& data, const FitContext& context) {
    const Column& target = data.target();
    Model blank{.method = method,
                .schema = schema_for(method, context.collection()),
                .target = {.name = target.name, .categories = target.categories, .meanings = target.meanings},
                .target_spread = target_spread(data),
                .is_weighted = context.collection().schema.is_weighted,
                .origin = ModelOrigin::unfinished};

    Model model = method.learner().kind().fit(std::move(blank), data, context);
    model.origin = data.is_final() ? ModelOrigin::final_fit : ModelOrigin::fold;
    return model;
}

std::vector<std::string> label_columns(const Collection& collection) {
    return collection.schema.names(Level::node, Role::category);
}

FittedFeatures fit_labels(const Collection& collection, std::span<const int> graphs, std::size_t max_labels) {
    FittedFeatures features{.label_columns = label_columns(collection)};
    std::vector<std::string> names;
    std::ranges::transform(features.label_columns, std::back_inserter(names), column_signal);
    features.inputs = fit_signals(collection, names, graphs, max_labels);
    return features;
}

} // namespace heatprint
