#include "engine/graph/arrays.h"

#include "engine/graph/weights.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace heatprint {
namespace {

void check_counts(const GraphArrays& arrays) {
    if (arrays.edge_counts.size() != arrays.node_counts.size())
        throw Error(message("there are %1 counts of nodes, but %2 counts of edges", arrays.node_counts.size(),
                            arrays.edge_counts.size()));

    std::int64_t edges = 0;
    for (std::size_t graph = 0; graph < arrays.node_counts.size(); ++graph) {
        const std::int64_t nodes = arrays.node_counts[graph];
        const std::int64_t rows = arrays.edge_counts[graph];
        if (nodes < 0 || nodes > max_nodes || rows < 0 || rows > max_edge_rows)
            throw Error(message("graph %1 cannot have %2 nodes and %3 edges", graph, nodes, rows));
        edges += rows;
    }
    if (edges != std::ssize(arrays.edges))
        throw Error(
            message("the counts of edges add up to %1, but there are %2 edges", edges, arrays.edges.size()));
}

EdgeList list_edges(const GraphArrays& arrays) {
    EdgeList list;
    list.edges.reserve(arrays.edges.size());
    std::vector<Edge> edges;
    for (std::size_t graph = 0; graph < arrays.node_counts.size(); ++graph) {
        const std::int64_t nodes = arrays.node_counts[graph];
        edges.clear();
        for (const auto& ends :
             std::span(arrays.edges).subspan(list.edges.size(), arrays.edge_counts[graph])) {
            for (const std::int64_t node : ends)
                if (node < 0 || node >= nodes)
                    throw Error(message("edge %1 of graph %2 names node %3, but the graph has %4 nodes",
                                        edges.size(), graph, node, nodes));
            edges.push_back({static_cast<int>(ends[0]), static_cast<int>(ends[1])});
        }
        list.add_graph(static_cast<int>(nodes), edges);
    }
    return list;
}

void require_finite(const std::vector<Column>& columns) {
    for (const Column& column : columns) {
        const auto infinite =
            std::ranges::find_if(column.values, [](double value) { return std::isinf(value); });
        if (infinite != column.values.end())
            throw Error(message("row %1 of column %2 is infinite", infinite - column.values.begin(),
                                in_quotes(column.name)));
    }
}

void mark_first_unusable(const std::string& name, const std::vector<double>& weights, WeightSource& source) {
    const auto unusable = std::ranges::find_if_not(weights, is_usable_weight);
    if (unusable != weights.end())
        source.first_unusable[name] = {std::format("{}[{}]", name, unusable - weights.begin())};
}

} // namespace

CollectionParts parts_from_arrays(GraphArrays arrays) {
    check_counts(arrays);
    require_finite(arrays.graph_columns);
    require_finite(arrays.node_columns);

    CollectionParts parts{.name = std::move(arrays.name),
                          .list = list_edges(arrays),
                          .weights = {.gaps_are_unusable = true},
                          .graph_columns = std::move(arrays.graph_columns),
                          .node_columns = std::move(arrays.node_columns),
                          .graph_names = std::move(arrays.graph_names),
                          .node_names = std::move(arrays.node_names),
                          .target = std::move(arrays.target)};

    mark_first_unusable("weight", arrays.weights, parts.weights);
    for (const Column& column : arrays.edge_columns)
        mark_first_unusable(column.name, column.values, parts.weights);
    if (const Column* column = find_column(arrays.edge_columns, "weight"))
        parts.weights.column = column->name;
    parts.list.weights = std::move(arrays.weights);
    parts.list.columns = std::move(arrays.edge_columns);
    return parts;
}

Collection collection_from_arrays(GraphArrays arrays, const ImportOptions& options, const Task& task) {
    return build_collection(parts_from_arrays(std::move(arrays)), options, task);
}

} // namespace heatprint
