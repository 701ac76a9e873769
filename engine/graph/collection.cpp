#include "engine/graph/collection.h"

#include <algorithm>

namespace heatprint {

bool Collection::has_large_graph() const {
    return std::ranges::adjacent_find(first_node, [](std::int64_t a, std::int64_t b) {
               return b - a > large_graph_nodes;
           }) != first_node.end();
}

std::int64_t Collection::bytes() const {
    std::size_t total = 4 * targets.size() + 8 * (offsets.size() + weights.size()) +
                        32 * (graph_names.size() + node_names.size());
    for (const auto* columns : {&graph_columns, &node_columns, &edge_columns})
        for (const Column& column : *columns)
            total += 8 * column.values.size() + 32 * column.written.size();
    return static_cast<std::int64_t>(total);
}

const std::vector<Column>& Collection::columns(Level level) const {
    if (level == Level::graph)
        return graph_columns;
    return level == Level::node ? node_columns : edge_columns;
}

const Column* Collection::node_labels() const {
    const auto found = std::ranges::find(schema.columns, Role::category, &ColumnRole::role);
    return found == schema.columns.end() ? nullptr : find_column(node_columns, found->name);
}

std::span<const int> leading_graphs(const Collection& collection, std::span<const int> graphs,
                                    std::int64_t nodes, std::optional<int> large_as) {
    std::size_t count = 0;
    for (; count < graphs.size(); ++count) {
        const Graph graph = collection.graph(graphs[count]);
        nodes -= graph.is_large() ? large_as.value_or(graph.size) : graph.size;
        if (nodes < 0 && count > 0)
            break;
    }
    return graphs.first(count);
}

void for_each_graph(const Collection& collection, std::span<const int> graphs, const Task& task,
                    const Message& stage, const std::function<void(std::int64_t, const Task&)>& body) {
    if (graphs.size() == 1)
        return body(0, task);
    const Task inner = task.quiet();
    const auto is_large = [&](int graph) { return collection.graph(graph).is_large(); };
    const auto large = static_cast<double>(std::ranges::count_if(graphs, is_large));
    parallel_for(std::ssize(graphs), task, large > 0 ? Message() : stage, [&](std::int64_t i) {
        if (!is_large(graphs[i]))
            body(i, inner);
    });
    double done = 0;
    for (std::int64_t i = 0; done < large; ++i) {
        if (is_large(graphs[i])) {
            task.report(stage, done++ / large);
            body(i, inner);
        }
    }
}

} // namespace heatprint
