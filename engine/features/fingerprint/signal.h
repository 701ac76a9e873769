#pragma once

#include "engine/graph/collection.h"
#include "engine/support/task.h"

namespace heatprint {

/// A number at each node for a fingerprint to start from. Recipes name signals "log-degree",
/// "clustering", "eccentricity", or "node:" followed by a node column.
struct Signal {
    std::string name;
    std::string category; ///< For a label column: the label that this signal indicates.
    double mean = 0;      ///< For an attribute: what standardises it.
    double deviation = 1;

    [[nodiscard]] bool reads_column() const;
    [[nodiscard]] std::string column() const;
    /// Tells the signals of one fingerprint apart.
    [[nodiscard]] std::string key() const { return category.empty() ? name : name + "=" + category; }
    [[nodiscard]] Message title() const;
    bool operator==(const Signal&) const = default;
};

constexpr int max_label_signals = 16;
/// Stands for the nodes' labels and their first attributes, in whatever collection.
constexpr std::string_view all_node_data = "node:*";
constexpr int max_attribute_signals = 32;

std::string column_signal(const std::string& column);
bool reads_columns(const std::vector<std::string>& names);

/// The structural signals, then the collection's node columns.
std::vector<std::string> available_signals(const Collection& collection);

/// Turns a label column into indicators of its commonest labels, and standardises attributes,
/// looking only at `graphs`.
std::vector<Signal> fit_signals(const Collection& collection, const std::vector<std::string>& names,
                                std::span<const int> graphs, std::size_t most_labels = max_label_signals);

using SignalFunction = std::function<std::vector<double>(const Graph&, const Task&)>;

/// Finds the signal's column and label by name. Throws if the column is absent or of the wrong
/// kind. A missing attribute value counts as the mean.
SignalFunction bind_signal(const Signal& signal, const Collection& collection);

} // namespace heatprint
