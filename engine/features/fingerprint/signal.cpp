#include "engine/features/fingerprint/signal.h"

#include "engine/graph/structure.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::string_view column_prefix = "node:";
/// Tails are heavy if the standard deviation is this many times the typical distance from the median.
constexpr double heavy_tail_ratio = 10;

std::vector<double> log_degrees(const Graph& graph, const Task& /*task*/) {
    auto values = strengths(graph);
    for (double& value : values)
        value = std::log(1 + value);
    return values;
}

/// Missing for a node without edges.
std::vector<double> log_mean_weights(const Graph& graph) {
    auto values = strengths(graph);
    for (int v = 0; v < graph.size; ++v)
        values[v] = graph.degree(v) > 0 ? std::log(values[v] / graph.degree(v)) : missing;
    return values;
}

std::span<const double> values_in(const Column& column, const Graph& graph) {
    return std::span(column.values).subspan(graph.first_node, graph.size);
}

double median_of(std::vector<double>& values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// By mean and deviation, unless a few extreme values would squeeze all others into one point.
Signal standardised(Signal signal, std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty())
        return signal;

    const Spread spread = spread_of(values);
    signal.centre = spread.mean;
    if (range_of(values).length() <= 1e-12 * std::abs(spread.mean))
        return signal;
    signal.scale = spread.deviation;

    const double median = median_of(values);
    std::erase(values, median);
    for (double& value : values)
        value = std::abs(value - median);
    const double typical_distance = median_of(values);
    // The squares of very large or very small numbers leave no usable deviation either.
    if (!std::isnormal(spread.deviation) || spread.deviation > heavy_tail_ratio * typical_distance) {
        signal.centre = median;
        signal.scale = typical_distance;
        signal.has_heavy_tails = true;
    }
    return signal;
}

std::vector<double> apply_standardiser(const Signal& signal, std::span<const double> raw) {
    std::vector<double> values(raw.size(), 0);
    for (std::size_t v = 0; v < raw.size(); ++v) {
        if (std::isnan(raw[v]))
            continue;
        const double z = (raw[v] - signal.centre) / signal.scale;
        values[v] = signal.has_heavy_tails ? std::asinh(z) : z;
    }
    return values;
}

/// The commonest first.
std::vector<Signal> indicators(const Signal& signal, const Column& column, const std::vector<double>& values,
                               std::size_t max_labels) {
    std::vector<std::int64_t> counts(column.categories.size(), 0);
    for (const double value : values)
        if (!std::isnan(value))
            ++counts[static_cast<std::size_t>(value)];

    auto order = indices(std::ssize(counts));
    std::ranges::stable_sort(order, std::greater(), [&](int category) { return counts[category]; });
    order.resize(std::min(order.size(), max_labels));

    std::vector<Signal> signals;
    for (const int category : order)
        if (counts[category] > 0)
            signals.push_back({.name = signal.name, .category = column.titles()[category]});
    return signals;
}

/// By its role if it is an input, and otherwise by its content.
bool holds_categories(const Column& column, const Schema& schema) {
    for (const ColumnRole& entry : schema.columns) {
        const bool is_input = entry.role == Role::category || entry.role == Role::number;
        if (is_input && entry.level == Level::node && entry.name == column.name)
            return entry.role == Role::category;
    }
    return column.is_categorical();
}

std::vector<Signal> fit_column(const Signal& signal, const Collection& collection,
                               std::span<const int> graphs, std::size_t max_labels) {
    const Column& stored = require_column(collection.node_columns, signal.column());
    const bool is_categorical = holds_categories(stored, collection.schema);
    const auto column = input_column(stored, is_categorical);

    std::vector<double> values;
    for (const int graph : graphs)
        std::ranges::copy(values_in(*column, collection.graph(graph)), std::back_inserter(values));

    if (is_categorical)
        return indicators(signal, *column, values, max_labels);
    return {standardised(signal, std::move(values))};
}

Signal fit_edge_weights(const Signal& signal, const Collection& collection, std::span<const int> graphs) {
    std::vector<double> values;
    for (const int graph : graphs)
        std::ranges::copy(log_mean_weights(collection.graph(graph)), std::back_inserter(values));
    return standardised(signal, std::move(values));
}

std::vector<std::string> spelled_out(const Schema& schema, std::vector<std::string> names) {
    if (std::erase(names, all_node_data) == 0)
        return names;

    const auto add = [&](const std::string& name) {
        if (std::ranges::find(names, name) == names.end())
            names.push_back(name);
    };
    for (const ColumnRole& column : schema.columns)
        if (column.level == Level::node && (column.role == Role::category || column.role == Role::number))
            add(column_signal(column.name));
    if (schema.is_weighted)
        add(std::string(edge_weight_signal));
    return names;
}

SignalFunction bind_column(const Signal& signal, const Collection& collection) {
    const bool is_indicator = !signal.category.empty();
    const Column* stored = find_column(collection.node_columns, signal.column());
    if (stored == nullptr)
        throw Error(is_indicator ? message("the nodes of %1 have no labels named %2", collection.name,
                                           in_quotes(signal.column()))
                                 : message("the nodes of %1 have no numeric attribute %2", collection.name,
                                           in_quotes(signal.column())));

    const auto column = input_column(*stored, is_indicator);
    if (!is_indicator)
        return [column, signal](const Graph& graph, const Task&) {
            return apply_standardiser(signal, values_in(*column, graph));
        };

    const auto& titles = column->titles();
    const auto code = static_cast<double>(std::ranges::find(titles, signal.category) - titles.begin());
    return [column, code](const Graph& graph, const Task&) {
        std::vector<double> values(graph.size);
        std::ranges::transform(values_in(*column, graph), values.begin(),
                               [code](double value) { return value == code ? 1.0 : 0.0; });
        return values;
    };
}

} // namespace

bool Signal::reads_column() const {
    return name.starts_with(column_prefix);
}

bool Signal::is_fitted() const {
    return reads_column() || name == edge_weight_signal;
}

std::string Signal::column() const {
    return name.substr(column_prefix.size());
}

Message Signal::title() const {
    if (name == all_node_data)
        return message("labels and attributes");
    if (reads_column())
        return category.empty() ? column() : column() + " " + category;
    if (name == edge_weight_signal)
        return message("edge weight");
    if (name == "log-degree")
        return message("log-degree");
    return name == "clustering" ? message("clustering") : message("eccentricity");
}

std::string column_signal(const std::string& column) {
    return std::string(column_prefix) + column;
}

bool needs_fitting(const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [](const std::string& name) { return Signal{name}.is_fitted(); });
}

std::vector<std::string> available_signals(const Collection& collection) {
    std::vector<std::string> names{"log-degree", "clustering", "eccentricity"};
    if (collection.schema.is_weighted)
        names.emplace_back(edge_weight_signal);
    for (const Column& column : collection.node_columns)
        names.push_back(column_signal(column.name));
    return names;
}

std::vector<Signal> fit_signals(const Collection& collection, const std::vector<std::string>& names,
                                std::span<const int> graphs, std::size_t max_labels) {
    std::vector<Signal> fitted;
    for (const std::string& name : spelled_out(collection.schema, names)) {
        const Signal signal{.name = name};
        if (signal.reads_column())
            std::ranges::move(fit_column(signal, collection, graphs, max_labels), std::back_inserter(fitted));
        else if (name == edge_weight_signal)
            fitted.push_back(fit_edge_weights(signal, collection, graphs));
        else
            fitted.push_back(signal);
    }
    return fitted;
}

std::shared_ptr<const Column> input_column(const Column& column, bool is_categorical) {
    column.require_sound();
    if (column.is_categorical() == is_categorical)
        return {std::shared_ptr<void>(), &column};
    return std::make_shared<const Column>(is_categorical ? as_categories(column) : as_numbers(column));
}

SignalFunction bind_signal(const Signal& signal, const Collection& collection) {
    if (signal.name == "log-degree")
        return log_degrees;
    if (signal.name == "clustering")
        return [](const Graph& graph, const Task&) { return clustering(graph); };
    if (signal.name == "eccentricity")
        return eccentricities;
    if (signal.name == edge_weight_signal)
        return [signal](const Graph& graph, const Task&) {
            return apply_standardiser(signal, log_mean_weights(graph));
        };
    if (signal.reads_column())
        return bind_column(signal, collection);

    throw Error(message("there is no signal %1, only %2", in_quotes(signal.name),
                        listed(available_signals(collection))));
}

} // namespace heatprint
