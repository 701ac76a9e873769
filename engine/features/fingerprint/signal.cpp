#include "engine/features/fingerprint/signal.h"

#include "engine/graph/structure.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::string_view column_prefix = "node:";

std::vector<double> log_degrees(const Graph& graph, const Task& /*task*/) {
    auto values = strengths(graph);
    for (double& value : values)
        value = std::log(1 + value);
    return values;
}

void add_indicators(const Signal& signal, const Column& column, const std::vector<double>& values,
                    std::size_t most_labels, std::vector<Signal>& fitted) {
    std::vector<std::int64_t> counts(column.categories.size(), 0);
    for (const double value : values)
        if (!std::isnan(value))
            ++counts[static_cast<std::size_t>(value)];
    auto order = indices(std::ssize(counts));
    std::ranges::stable_sort(order, std::greater(), [&](int category) { return counts[category]; });
    order.resize(std::min(order.size(), most_labels));
    for (const int category : order)
        if (counts[category] > 0)
            fitted.push_back({.name = signal.name, .category = column.titles()[category]});
}

std::vector<std::string> spelled_out(const Collection& collection, std::vector<std::string> names) {
    if (std::erase(names, all_node_data) == 0)
        return names;
    int attributes = 0;
    for (const Column& column : collection.node_columns)
        if (column.fault.empty() && std::ranges::find(names, column_signal(column.name)) == names.end() &&
            (column.is_categorical() ? &column == collection.node_labels()
                                     : attributes++ < max_attribute_signals))
            names.push_back(column_signal(column.name));
    return names;
}

} // namespace

bool Signal::reads_column() const {
    return name.starts_with(column_prefix);
}

std::string Signal::column() const {
    return name.substr(column_prefix.size());
}

std::string column_signal(const std::string& column) {
    return std::string(column_prefix) + column;
}

bool reads_columns(const std::vector<std::string>& names) {
    return std::ranges::any_of(names, [](const std::string& name) { return Signal{name}.reads_column(); });
}

Message Signal::title() const {
    if (name == all_node_data)
        return message("labels and attributes");
    if (reads_column())
        return category.empty() ? column() : column() + " " + category;
    return name == "log-degree"   ? message("log-degree")
           : name == "clustering" ? message("clustering")
                                  : message("eccentricity");
}

std::vector<std::string> available_signals(const Collection& collection) {
    std::vector<std::string> names{"log-degree", "clustering", "eccentricity"};
    for (const Column& column : collection.node_columns)
        names.push_back(column_signal(column.name));
    return names;
}

std::vector<Signal> fit_signals(const Collection& collection, const std::vector<std::string>& names,
                                std::span<const int> graphs, std::size_t most_labels) {
    std::vector<Signal> fitted;
    for (const std::string& name : spelled_out(collection, names)) {
        Signal signal{.name = name};
        if (signal.reads_column()) {
            const Column& column = require_column(collection.node_columns, signal.column());
            std::vector<double> values;
            for (const int graph : graphs)
                values.insert(values.end(), column.values.begin() + collection.first_node[graph],
                              column.values.begin() + collection.first_node[graph + 1]);
            if (column.is_categorical()) {
                add_indicators(signal, column, values, most_labels, fitted);
                continue;
            }
            const Spread spread = spread_of(values);
            signal.mean = std::isnan(spread.mean) ? 0 : spread.mean;
            signal.deviation = spread.deviation > 1e-12 * std::abs(spread.mean) ? spread.deviation : 1;
        }
        fitted.push_back(signal);
    }
    return fitted;
}

SignalFunction bind_signal(const Signal& signal, const Collection& collection) {
    if (signal.name == "log-degree")
        return log_degrees;
    if (signal.name == "clustering")
        return [](const Graph& graph, const Task&) { return clustering(graph); };
    if (signal.name == "eccentricity")
        return eccentricities;
    if (!signal.reads_column())
        throw Error(message("there is no signal %1, only %2", in_quotes(signal.name),
                            listed(available_signals(collection))));

    const Column* column = find_column(collection.node_columns, signal.column());
    if (column == nullptr)
        throw Error(signal.category.empty() ? message("the nodes of %1 have no numeric attribute %2",
                                                      collection.name, in_quotes(signal.column()))
                                            : message("the nodes of %1 have no labels named %2",
                                                      collection.name, in_quotes(signal.column())));
    column->require_sound();
    // Whole numbers are labels in a collection with few of them, and numbers in another.
    std::shared_ptr<const Column> converted;
    if (column->is_categorical() == signal.category.empty()) {
        converted =
            std::make_shared<Column>(signal.category.empty() ? as_numbers(*column) : as_categories(*column));
        column = converted.get();
    }
    const auto code =
        static_cast<double>(std::ranges::find(column->titles(), signal.category) - column->titles().begin());
    return [column, converted, signal, code](const Graph& graph, const Task&) {
        std::vector<double> values(graph.size, 0);
        for (int v = 0; v < graph.size; ++v)
            if (const double value = column->values[graph.first_node + v]; !std::isnan(value))
                values[v] = column->is_categorical() ? static_cast<double>(value == code)
                                                     : (value - signal.mean) / signal.deviation;
        return values;
    };
}

} // namespace heatprint
