// Node-link JSON, one table of edges, and graph6.
#include "engine/io/export/export.h"
#include "engine/io/json_fields.h"
#include "engine/io/writers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <ostream>

namespace heatprint {
namespace {

constexpr int max_graph6_nodes = 20'000;

/// A column gives way to a member of the same name that the object has already.
Json with_values(Json object, const std::vector<Column>& columns, std::int64_t row) {
    for (const Column& column : columns)
        if (!std::isnan(column.values[row]))
            object[object.contains(column.name) ? column.name + "_" : column.name] =
                column.is_categorical() ? Json(column.text(row)) : Json(column.values[row]);
    return object;
}

void add_names(const std::vector<Column>& columns, std::vector<Message>& names) {
    for (const Column& column : columns)
        names.emplace_back(in_quotes(column.name));
}

} // namespace

std::vector<Message> write_node_link(const ExportJob& job, std::ostream& out) {
    const Collection& collection = job.collection;
    const bool is_list = job.graphs.size() > 1;
    for (std::size_t i = 0; i < job.graphs.size(); ++i) {
        const int index = job.graphs[i];
        const Graph graph = collection.graph(index);
        const auto id = [&](int node) {
            return collection.node_names.empty() ? Json(node) : Json(collection.node_name(graph, node));
        };
        Json nodes = Json::array();
        Json links = Json::array();
        for (int v = 0; v < graph.size; ++v)
            nodes.push_back(with_values({{"id", id(v)}}, collection.node_columns, graph.first_node + v));
        ExportJob::for_each_edge(graph, [&](int v, int u, std::int64_t slot) {
            Json link{{"source", id(v)}, {"target", id(u)}};
            if (graph.weights != nullptr)
                link["weight"] = graph.weights[slot];
            links.push_back(with_values(std::move(link), collection.edge_columns, slot));
        });
        const Json about = with_values(is_list && !collection.graph_names.empty()
                                           ? Json{{"name", collection.graph_name(index)}}
                                           : Json::object(),
                                       collection.graph_columns, index);
        const Json whole{
            {"directed", false}, {"multigraph", false}, {"graph", about}, {"nodes", nodes}, {"edges", links}};
        if (is_list)
            out << (i == 0 ? "[" : ",\n");
        out << whole.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    out << (is_list ? "]\n" : "\n");
    return {};
}

std::vector<Message> write_edge_table(const ExportJob& job, std::ostream& out) {
    const Collection& collection = job.collection;
    const auto row = [&](std::vector<std::string> cells, const std::string& weight, auto edge_cell,
                         auto graph_cell) {
        if (!collection.weights.empty())
            cells.push_back(weight);
        std::ranges::transform(collection.edge_columns, std::back_inserter(cells), edge_cell);
        std::ranges::transform(collection.graph_columns, std::back_inserter(cells), graph_cell);
        write_csv_row(out, cells);
    };
    const auto heading = [&](const Column& column) {
        const std::string plain = lower_case(column.name);
        const bool clashes = plain == "source" || plain == "target" ||
                             (find_column(collection.edge_columns, plain) != nullptr &&
                              find_column(collection.graph_columns, plain) == &column);
        return clashes ? "graph " + column.name : column.name;
    };
    row({"graph_id", "source", "target"}, "weight", heading, heading);
    for (const int index : job.graphs) {
        const Graph graph = collection.graph(index);
        const auto write = [&](int v, int u, std::int64_t slot) {
            row(
                {collection.graph_name(index), collection.node_name(graph, v),
                 collection.node_name(graph, u)},
                number_text(slot < 0 ? 1 : graph.weight(slot)),
                [&](const Column& column) { return slot < 0 ? std::string() : cell_text(column, slot); },
                [&](const Column& column) { return cell_text(column, index); });
        };
        ExportJob::for_each_edge(graph, write);
        // A self-loop keeps a node that has no edge.
        for (int v = 0; v < graph.size; ++v)
            if (graph.degree(v) == 0)
                write(v, v, -1);
    }
    std::vector<Message> lost;
    add_names(collection.node_columns, lost);
    if (std::ranges::any_of(job.graphs, [&](int index) { return collection.graph(index).size == 0; }))
        lost.push_back(message("graphs without nodes"));
    return lost;
}

std::vector<Message> write_graph6(const ExportJob& job, std::ostream& out) {
    const Collection& collection = job.collection;
    for (const int index : job.graphs) {
        const Graph graph = collection.graph(index);
        const std::int64_t n = graph.size;
        if (n > max_graph6_nodes)
            throw Error(message("graph6 is for graphs of up to %1 nodes", max_graph6_nodes));
        std::string sextets = n < 63 ? std::string(1, static_cast<char>(n))
                                     : std::string{63, static_cast<char>(n >> 12),
                                                   static_cast<char>(n >> 6 & 63), static_cast<char>(n & 63)};
        const std::size_t start = sextets.size();
        sextets.append((n * (n - 1) / 2 + 5) / 6, 0);
        ExportJob::for_each_edge(graph, [&](int v, std::int64_t u, std::int64_t) {
            const std::int64_t bit = u * (u - 1) / 2 + v;
            sextets[start + bit / 6] |= static_cast<char>(32 >> bit % 6);
        });
        for (char& sextet : sextets)
            sextet += '?';
        out << sextets << '\n';
    }
    std::vector<Message> lost;
    for (const auto* columns :
         {&collection.graph_columns, &collection.node_columns, &collection.edge_columns})
        add_names(*columns, lost);
    if (!collection.weights.empty())
        lost.push_back(message("weights"));
    if (!collection.node_names.empty() || !collection.graph_names.empty())
        lost.push_back(message("names"));
    return lost;
}

} // namespace heatprint
