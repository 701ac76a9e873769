#include "engine/graph/parts_check.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace heatprint {
namespace {

void check_sizes(const EdgeList& list) {
    if (list.first_node.size() < 2)
        throw Error(message("a collection needs at least one graph"));
    if (list.first_node.front() != 0 || !std::ranges::is_sorted(list.first_node))
        throw Error(message("the graphs' first nodes must rise from 0"));
    if (list.first_node.back() > max_nodes || std::ssize(list.edges) > max_edge_rows)
        throw Error(message("a collection may have at most %1 nodes and %2 edges", max_nodes, max_edge_rows));
    if (!list.weights.empty() && list.weights.size() != list.edges.size())
        throw Error(message("there are %1 weights for %2 edges", list.weights.size(), list.edges.size()));
}

void check_edges(const EdgeList& list) {
    // The nodes of the graph that the last edge was in, where the next most likely is too.
    std::int64_t first = 0;
    std::int64_t end = 0;
    for (std::size_t row = 0; row < list.edges.size(); ++row) {
        const auto [low, high] = std::minmax(list.edges[row][0], list.edges[row][1]);
        if (low >= first && high < end)
            continue;
        if (low < 0 || high >= list.first_node.back())
            throw Error(message("edge %1 names node %2, but there are %3 nodes", row, low < 0 ? low : high,
                                list.first_node.back()));

        const auto next_graph = std::ranges::upper_bound(list.first_node, low);
        first = *std::prev(next_graph);
        end = *next_graph;
        if (high >= end)
            throw Error(
                message("edge %1 joins nodes %2 and %3, which are in different graphs", row, low, high));
    }
}

void check_codes(const Column& column) {
    const auto count = static_cast<double>(column.categories.size());
    const auto stray = std::ranges::find_if(column.values, [&](double code) {
        return !std::isnan(code) && (code < 0 || code >= count || code != static_cast<int>(code));
    });
    if (stray != column.values.end())
        throw Error(
            message("row %1 of column %2 holds %3, which is not the index of one of its %4 categories",
                    stray - column.values.begin(), in_quotes(column.name), *stray, column.categories.size()));
}

void check_columns(const std::vector<Column>& columns, std::int64_t rows, const Message& what) {
    std::set<std::string_view> names;
    for (const Column& column : columns) {
        if (std::ssize(column.values) != rows)
            throw Error(message("column %1 has %2 values, but there are %3 %4", in_quotes(column.name),
                                column.values.size(), rows, what));
        if (!names.insert(column.name).second)
            throw Error(message("two columns of the %1 are called %2", what, in_quotes(column.name)));
        if (!column.meanings.empty() && column.meanings.size() != column.categories.size())
            throw Error(message("column %1 has %2 meanings for %3 categories", in_quotes(column.name),
                                column.meanings.size(), column.categories.size()));
        if (column.is_categorical())
            check_codes(column);
    }
}

void check_names(const std::vector<std::string>& names, std::int64_t count, const Message& what) {
    if (!names.empty() && std::ssize(names) != count)
        throw Error(message("there are %1 names for %2 %3", names.size(), count, what));
}

} // namespace

void check_parts(const CollectionParts& parts) {
    const EdgeList& list = parts.list;
    check_sizes(list);
    check_edges(list);

    check_columns(parts.graph_columns, parts.size(), message("graphs"));
    check_columns(parts.node_columns, list.first_node.back(), message("nodes"));
    check_columns(list.columns, std::ssize(list.edges), message("edges"));
    check_names(parts.graph_names, parts.size(), message("graphs"));
    check_names(parts.node_names, list.first_node.back(), message("nodes"));

    for (const int axis : parts.coordinates)
        if (axis < 0 || axis >= std::ssize(parts.node_columns))
            throw Error(message("there is no node column %1 to draw the nodes by", axis));
    if (!list.weights.empty() && find_column(list.columns, "weight") != nullptr)
        throw Error(message("the edges have both weights and a column called \"weight\""));
}

} // namespace heatprint
