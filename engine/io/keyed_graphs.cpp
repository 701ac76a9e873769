#include "engine/io/keyed_graphs.h"

#include "engine/graph/edge_list.h"
#include "engine/io/json_fields.h"
#include "engine/io/lines.h"
#include "engine/io/pieces.h"
#include "engine/support/large_vector.h"
#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_set.hpp>
#include <simdjson.h>

#include <algorithm>
#include <climits>

namespace heatprint {
namespace {

namespace json = simdjson::ondemand;

struct ListedGraph {
    std::string name;
    std::size_t offset = 0; ///< In the file.
    int nodes = 0;
    std::vector<std::int64_t> ids; ///< Empty if they count from 0.
    std::vector<Edge> edges;
};

/// Ascending. Small ids, as nearly all files have, need no sorting.
void find_distinct(const std::vector<std::int64_t>& ends, std::vector<std::int64_t>& ids) {
    ids.assign(ends.size(), -1);
    for (const std::int64_t id : ends) {
        if (id < 0 || id >= std::ssize(ids)) {
            std::ranges::sort(ids = ends);
            ids.erase(std::ranges::unique(ids).begin(), ids.end());
            return;
        }
        ids[id] = id;
    }
    std::erase(ids, -1);
}

/// A quotation mark after "]," opens a graph's id, unless it closes one, and then a colon follows.
std::size_t next_graph(std::string_view text) {
    for (std::size_t at = text.find('"'); at != std::string_view::npos; at = text.find('"', at + 1)) {
        const std::string_view before = trimmed(text.substr(0, at));
        if (before.ends_with(',') && trimmed(before.substr(0, before.size() - 1)).ends_with(']') &&
            !trimmed(text.substr(at + 1)).starts_with(':'))
            return at;
    }
    return std::string_view::npos;
}

/// Reads some whole graphs of the file, as an object of their own.
class PieceReader {
public:
    PieceReader(std::string_view text, std::string_view piece, const std::string& place)
        : text_(text), place_(place), start_(piece.data() - text.data()) {
        object_.reserve(piece.size() + 1 + simdjson::SIMDJSON_PADDING);
        if (start_ > 0) {
            object_ = "{";
            --start_;
        }
        object_ += piece;
        if (piece.end() != text.end())
            object_[object_.rfind(',')] = '}';
    }

    std::vector<ListedGraph> read() {
        std::vector<ListedGraph> graphs;
        try {
            document_ = parser_.iterate(object_);
            for (json::field field : document_.get_object()) {
                ListedGraph& graph = graphs.emplace_back(std::string(field.unescaped_key().value()), here());
                read_ends(field.value().get_array(), graph);
                number_nodes(graph);
            }
            if (document_.at_end())
                return graphs;
        } catch (const simdjson::simdjson_error& failure) {
            if (failure.error() == simdjson::CAPACITY || failure.error() == simdjson::MEMALLOC)
                throw Error(place_, failure.what());
        }
        // simdjson does not say where the syntax fails. Blank lines stand in for the text before.
        parse_json(std::string(line_at(text_, start_ > 0 ? start_ + 1 : 0) - 1, '\n') + object_, place_,
                   INT_MAX);
        throw error(message(R"(expected graph ids with lists of edges, like {"0": [[0, 1], [1, 2]]})"));
    }

private:
    std::size_t here() {
        const auto at = document_.current_location();
        return start_ + (at.error() == simdjson::SUCCESS ? at.value_unsafe() - object_.data() : 0);
    }
    Error error(const Message& cause) { return {place_, line_at(text_, here()), cause}; }

    void read_ends(json::array edges, const ListedGraph& graph) {
        ends_.clear();
        for (json::array edge : edges) {
            const std::size_t before = ends_.size();
            for (json::value end : edge)
                ends_.push_back(node_id(end));
            if (ends_.size() != before + 2)
                throw error(message("an edge of graph %1 has %2 ends, not 2", in_quotes(graph.name),
                                    ends_.size() - before));
        }
    }

    std::int64_t node_id(json::value end) {
        if (std::int64_t id = 0; end.get(id) == simdjson::SUCCESS)
            return id;
        const std::string_view spelt =
            end.type() == json::json_type::number ? trimmed(end.raw_json_token()) : end.get_string().value();
        const auto id = parse_integer(spelt);
        return id ? *id : throw error(message("node id %1 is not a whole number", in_quotes(spelt)));
    }

    void number_nodes(ListedGraph& graph) {
        find_distinct(ends_, ids_);
        graph.nodes = static_cast<int>(ids_.size());
        if (!ids_.empty() && (ids_.front() != 0 || ids_.back() != graph.nodes - 1)) {
            graph.ids = ids_;
            for (std::int64_t& end : ends_)
                end = std::ranges::lower_bound(ids_, end) - ids_.begin();
        }
        graph.edges.resize(ends_.size() / 2);
        for (std::size_t i = 0; i < ends_.size(); ++i)
            graph.edges[i / 2][i % 2] = static_cast<int>(ends_[i]);
    }

    std::string_view text_;
    const std::string& place_;
    std::size_t start_; ///< Where the object's first byte would be in the text.
    std::string object_;
    json::parser parser_;
    json::document document_;
    std::vector<std::int64_t> ends_;
    std::vector<std::int64_t> ids_;
};

/// Sorts them by id if all ids are integers. Returns no names if those count from 0.
std::vector<std::string> order_and_name(std::vector<ListedGraph*>& graphs, std::string_view text,
                                        const std::string& place) {
    const auto is_counted = [&] {
        return std::ranges::all_of(indices(std::ssize(graphs)),
                                   [&](int g) { return graphs[g]->name == std::to_string(g); });
    };
    if (is_counted())
        return {};
    boost::unordered_flat_set<std::string_view> seen;
    for (const ListedGraph* graph : graphs)
        if (!seen.insert(graph->name).second)
            throw Error(place, line_at(text, graph->offset),
                        message("graph %1 is listed twice", in_quotes(graph->name)));
    const auto number = [](const ListedGraph* graph) { return parse_integer(graph->name); };
    if (std::ranges::all_of(graphs, [&](const ListedGraph* graph) { return number(graph).has_value(); }))
        std::ranges::stable_sort(graphs, {}, number);
    std::vector<std::string> names;
    if (!is_counted())
        std::ranges::transform(graphs, std::back_inserter(names), &ListedGraph::name);
    return names;
}

} // namespace

CollectionParts parse_keyed_graphs(std::string_view text, const std::string& place, const Task& task) {
    auto pieces = read_in_pieces(text, next_graph, task, [&](std::string_view piece) {
        return PieceReader(text, piece, place).read();
    });
    std::vector<ListedGraph*> graphs;
    std::size_t edges = 0;
    for (auto& piece : pieces) {
        for (ListedGraph& graph : piece) {
            graphs.push_back(&graph);
            edges += graph.edges.size();
        }
    }
    if (graphs.empty())
        throw Error(place, 1, message("the file lists no graphs"));
    auto names = order_and_name(graphs, text, place);

    const bool has_ids =
        std::ranges::any_of(graphs, [](const ListedGraph* own) { return !own->ids.empty(); });
    std::vector<std::string> node_names;
    EdgeList list;
    reserve_large(list.edges, edges);
    for (const ListedGraph* graph : graphs) {
        list.add_graph(graph->nodes, graph->edges);
        for (int node = 0; has_ids && node < graph->nodes; ++node)
            node_names.push_back(std::to_string(graph->ids.empty() ? node : graph->ids[node]));
    }
    return {.list = std::move(list), .graph_names = std::move(names), .node_names = std::move(node_names)};
}

} // namespace heatprint
