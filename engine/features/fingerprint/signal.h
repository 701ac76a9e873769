#pragma once

#include "engine/graph/collection.h"
#include "engine/support/task.h"

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace heatprint {

/// A number at each node for a fingerprint to start from. Recipes name signals "log-degree",
/// "clustering", "eccentricity", "edge-weight", or "node:" followed by a node column.
struct Signal {
    std::string name;
    std::string category; ///< For a column of categories: the one that this signal indicates.
    /// A number x becomes z = (x − centre) / scale, or with heavy tails asinh(z).
    double centre = 0;
    double scale = 1;
    bool has_heavy_tails = false;

    [[nodiscard]] bool reads_column() const;
    /// Whether it depends on the graphs that it was fitted on.
    [[nodiscard]] bool is_fitted() const;
    [[nodiscard]] std::string column() const;
    /// Tells the signals of one fingerprint apart.
    [[nodiscard]] std::string key() const { return category.empty() ? name : name + "=" + category; }
    [[nodiscard]] Message title() const;

    bool operator==(const Signal&) const = default;
};

constexpr int max_label_signals = 16;
/// Stands for all the inputs in a collection's schema, its edge weights included.
constexpr std::string_view all_node_data = "node:*";
/// The logarithm of the mean weight of a node's edges, standardised, so that their unit does not matter.
constexpr std::string_view edge_weight_signal = "edge-weight";

std::string column_signal(const std::string& column);
/// Whether any of these signals depends on the graphs that it is fitted on.
bool needs_fitting(const std::vector<std::string>& names);

/// The structural signals, then the collection's node columns.
std::vector<std::string> available_signals(const Collection& collection);

/// Turns a column of categories into indicators of its commonest ones, and standardises numbers,
/// looking only at `graphs`.
std::vector<Signal> fit_signals(const Collection& collection, const std::vector<std::string>& names,
                                std::span<const int> graphs, std::size_t max_labels = max_label_signals);

/// The column as categories or as numbers, which whole numbers can both be. It is copied only if that
/// changes it, and must outlive the result. Throws if it is unsound.
std::shared_ptr<const Column> input_column(const Column& column, bool is_categorical);

using SignalFunction = std::function<std::vector<double>(const Graph&, const Task&)>;

/// Finds the signal's column and category by name. Throws if the column is absent or of the wrong
/// kind. A missing number counts as the centre.
SignalFunction bind_signal(const Signal& signal, const Collection& collection);

} // namespace heatprint
