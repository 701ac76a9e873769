#include "engine/io/label_table.h"

#include "engine/support/text.h"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace heatprint {
namespace {

/// Makes 7, 07 and 7.0 the same id.
std::string canonical(const std::string& id) {
    const auto number = parse_integer(id);
    return number ? std::to_string(*number) : id;
}

std::optional<std::size_t> first_named(const std::vector<std::string>& header,
                                       std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        if (const auto found = std::ranges::find(header, name, lower_case); found != header.end())
            return found - header.begin();
    return std::nullopt;
}

/// The row of each graph.
std::vector<std::int64_t> match_rows(const Table& table, std::size_t first_row, std::size_t id_column,
                                     const std::unordered_map<std::string, int>& graphs,
                                     const Collection& collection) {
    std::vector<std::int64_t> rows(collection.size(), -1);
    for (std::size_t row = first_row; row < table.rows.size(); ++row) {
        const std::string& id = table.rows[row][id_column];
        const auto graph = graphs.find(canonical(id));
        if (graph == graphs.end())
            throw Error(table.place, table.lines[row],
                        message("there is no graph with the id %1", in_quotes(id)));
        if (rows[graph->second] >= 0)
            throw Error(table.place, table.lines[row],
                        message("graph %1 already has a row, on line %2", in_quotes(id),
                                table.lines[rows[graph->second]]));
        rows[graph->second] = static_cast<std::int64_t>(row);
    }
    if (const auto absent = std::ranges::find(rows, -1); absent != rows.end())
        throw Error(table.place, table.lines.back(),
                    message("the table ends with rows for %1 of %2 graphs, and none for graph %3; give a "
                            "graph without a label a row with an empty cell",
                            table.rows.size() - first_row, rows.size(),
                            in_quotes(collection.graph_name(static_cast<int>(absent - rows.begin())))));
    return rows;
}

} // namespace

void join_label_table(const Table& table, Collection& collection) {
    if (table.rows.empty() || table.rows.front().size() < 2)
        throw Error(table.place, 1, message("expected a column of graph ids and a column of labels"));
    std::unordered_map<std::string, int> graphs;
    for (int graph = 0; graph < collection.size(); ++graph)
        graphs[canonical(collection.graph_name(graph))] = graph;

    std::vector<std::string> header = table.rows.front();
    const bool has_header = !graphs.contains(canonical(header.front()));
    for (std::size_t column = 0; column < header.size(); ++column)
        if (!has_header || header[column].empty())
            header[column] = !has_header && column == 1 ? "target" : "column " + std::to_string(column + 1);
    const std::size_t id_column = first_named(header, {"id", "graph_id", "graph id", "graph"}).value_or(0);
    const auto rows = match_rows(table, has_header ? 1 : 0, id_column, graphs, collection);

    for (std::size_t column = 0; column < header.size(); ++column)
        if (column != id_column)
            collection.graph_columns.push_back(table_column(table, header[column], column, rows));
    collection.label_file = table.place;
    collection.target =
        header[first_named(header, {"target", "label", "class", "y"}).value_or(id_column == 0 ? 1 : 0)];
}

} // namespace heatprint
