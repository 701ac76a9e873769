#pragma once

#include "engine/graph/column.h"
#include "engine/graph/schema.h"
#include "engine/support/message.h"
#include "engine/support/task.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace heatprint {

/// Graphs with more nodes are worked on one at a time, and their fingerprints are streamed.
constexpr int large_graph_nodes = 50'000;

/// A view of one simple undirected graph. Nodes count from 0 and neighbours are sorted.
struct Graph {
    int size = 0;
    std::int64_t first_node = 0;           ///< The row of node 0 in the collection's node columns.
    const std::int64_t* offsets = nullptr; ///< size + 1 positions in `targets` and `weights`.
    const int* targets = nullptr;
    const double* weights = nullptr; ///< Null if every edge weighs 1.

    [[nodiscard]] std::span<const int> neighbours(int node) const {
        return {targets + offsets[node], targets + offsets[node + 1]};
    }
    [[nodiscard]] int degree(int node) const { return static_cast<int>(offsets[node + 1] - offsets[node]); }
    [[nodiscard]] double weight(std::int64_t slot) const { return weights != nullptr ? weights[slot] : 1; }
    [[nodiscard]] std::int64_t edge_count() const { return (offsets[size] - offsets[0]) / 2; }
    [[nodiscard]] bool is_large() const { return size > large_graph_nodes; }
};

/// Graphs in flat compressed-sparse-row arrays. Each edge has two slots, one from either end.
/// build_collection() makes one.
struct Collection {
    std::string name;
    std::vector<std::int64_t> first_node{0}; ///< For each graph, and one past the last.
    std::vector<std::int64_t> offsets{0};    ///< For each node, and one past the last.
    std::vector<int> targets;
    std::vector<double> weights;

    std::vector<Column> graph_columns;
    std::vector<Column> node_columns;
    std::vector<Column> edge_columns;     ///< A value for each slot.
    std::vector<std::string> graph_names; ///< Empty where the names are the indices.
    std::vector<std::string> node_names;  ///< Likewise.
    std::vector<int> coordinates;         ///< The node columns that are x, y and perhaps z.
    std::string target;                   ///< The graph column to predict by default; may be empty.
    std::string label_file;               ///< Where the labels came from; may be empty.
    Schema schema;
    std::vector<Message> notes; ///< What the import merged, dropped or assumed.

    [[nodiscard]] int size() const { return static_cast<int>(first_node.size()) - 1; }
    [[nodiscard]] std::int64_t node_count() const { return first_node.back(); }
    [[nodiscard]] std::int64_t edge_count() const { return offsets.back() / 2; }
    [[nodiscard]] Graph graph(std::int64_t index) const {
        return {.size = static_cast<int>(first_node[index + 1] - first_node[index]),
                .first_node = first_node[index],
                .offsets = offsets.data() + first_node[index],
                .targets = targets.data(),
                .weights = weights.empty() ? nullptr : weights.data()};
    }
    [[nodiscard]] const std::vector<Column>& columns(Level level) const;
    [[nodiscard]] bool has_large_graph() const;
    [[nodiscard]] std::int64_t bytes() const;
    /// The first input that is a category; null if there is none.
    [[nodiscard]] const Column* node_labels() const;
    [[nodiscard]] std::string node_labels_name() const {
        return node_labels() != nullptr ? node_labels()->name : "";
    }
    [[nodiscard]] const std::string& source_of_labels() const {
        return label_file.empty() ? name : label_file;
    }
    [[nodiscard]] std::string graph_name(int index) const {
        return graph_names.empty() ? std::to_string(index) : graph_names[index];
    }
    [[nodiscard]] std::string node_name(const Graph& owner, int node) const {
        return node_names.empty() ? std::to_string(node) : node_names[owner.first_node + node];
    }
};

using CollectionPtr = std::shared_ptr<const Collection>;

/// The leading `graphs` that together have at most `nodes` nodes, and at least one graph. A large
/// graph counts as `large_as` nodes, if that is given.
std::span<const int> leading_graphs(const Collection& collection, std::span<const int> graphs,
                                    std::int64_t nodes, std::optional<int> large_as = {});

/// Calls body(i, inner) for each position i in `graphs`: side by side for small graphs, and then
/// one by one for large ones, which use all threads themselves. `inner` is the task to pass on.
void for_each_graph(const Collection& collection, std::span<const int> graphs, const Task& task,
                    const Message& stage, const std::function<void(std::int64_t, const Task&)>& body);

} // namespace heatprint
