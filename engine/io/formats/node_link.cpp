// Node-link JSON as NetworkX, D3 and Cytoscape write it: one graph, or a list of them.
#include "engine/io/file_format.h"
#include "engine/io/json_fields.h"
#include "engine/io/lines.h"
#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace heatprint {
namespace {

std::string text_of(const Json& value) {
    if (value.is_string())
        return value.get<std::string>();
    return value.is_number_float() ? number_text(value.get<double>())
           : value.is_null()       ? std::string()
                                   : value.dump();
}

/// The first of the members that the object has; null if it has none.
const Json* member(const Json& object, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
        for (auto own = object.begin(); object.is_object() && own != object.end(); ++own)
            if (own.key().size() == name.size() && lower_case(own.key()) == name)
                return &*own;
    return nullptr;
}

/// Cytoscape and others wrap an element's values in "data".
const Json& unwrapped(const Json& element) {
    const Json* data = member(element, {"data"});
    return data != nullptr && data->is_object() && member(element, {"id", "source"}) == nullptr ? *data
                                                                                                : element;
}

class NodeLinkReader {
public:
    NodeLinkReader(std::string_view text, Draft& draft)
        : text_(text), draft_(draft), root_(parse_json(text, draft.position.place)) {}

    void read() {
        const Json* list = root_.is_array() ? &root_ : member(root_, {"graphs"});
        if (list == nullptr || !list->is_array())
            return read_graph(root_);
        for (const Json& graph : *list)
            read_graph(graph);
    }

private:
    [[nodiscard]] Error error(const Json& element, const Message& cause) const {
        return {draft_.position.place, json_line_of(text_, root_, element), cause};
    }

    void read_values(const Json& object, std::initializer_list<const Json*> used, TextColumns& columns,
                     std::int64_t row) {
        for (auto own = object.begin(); object.is_object() && own != object.end(); ++own) {
            if (std::ranges::find(used, &*own) != used.end())
                continue;
            const bool is_place = own.key() == "pos" || own.key() == "position";
            if (own->is_primitive()) {
                columns.set(own.key(), row, text_of(*own));
            } else if (own->is_array() && std::ranges::all_of(*own, &Json::is_number)) {
                for (std::size_t i = 0; i < own->size(); ++i)
                    columns.set(columns.column(is_place && i < 3 ? std::string(1, "xyz"[i])
                                                                 : own.key() + " " + std::to_string(i + 1),
                                               Declared::number),
                                row, (*own)[i].get<double>());
            } else if (own->is_object() && (is_place || own.key() == "attributes" ||
                                            own.key() == "metadata" || own.key() == "properties")) {
                read_values(*own, {}, columns, row);
            } else if (!own->empty()) {
                draft_.note(message("The nested attribute %1 is left out.", in_quotes(own.key())));
            }
        }
    }

    void read_graph(const Json& whole) {
        const Json* inner = member(whole, {"elements", "graph"});
        const Json& graph =
            member(whole, {"nodes"}) == nullptr && inner != nullptr && member(*inner, {"nodes"}) != nullptr
                ? *inner
                : whole;
        const Json* nodes = member(graph, {"nodes"});
        const Json* links = member(graph, {"links", "edges"});
        if (links == nullptr || !links->is_array() || (nodes != nullptr && !nodes->is_array()))
            throw error(whole, message(R"(expected a graph with the lists "nodes" and "links" or "edges")"));
        const Json* about = member(graph, {"graph"});
        const Json* name = about != nullptr && root_.is_array() ? member(*about, {"name"}) : nullptr;
        const int row = draft_.begin_graph(name != nullptr ? text_of(*name) : "");
        const Json* directed = member(graph, {"directed"});
        if (directed != nullptr && *directed == true)
            draft_.note_direction();
        read_values(graph, {nodes, links, about, directed, member(graph, {"multigraph"})},
                    draft_.graph_values, row);
        if (about != nullptr)
            read_values(*about, {name}, draft_.graph_values, row);

        std::vector<int> rows;
        Dictionary ids;
        for (std::size_t i = 0; nodes != nullptr && i < nodes->size(); ++i) {
            const Json& node = unwrapped((*nodes)[i]);
            const Json* id = node.is_object() ? member(node, {"id", "key"}) : &node;
            const std::string own = id != nullptr ? text_of(*id) : std::to_string(i);
            if (!ids.add(own).second)
                throw error((*nodes)[i], message("node %1 is listed twice", in_quotes(own)));
            read_values(node, {id}, draft_.node_values, rows.emplace_back(draft_.node(own)));
            if (const Json* place = member((*nodes)[i], {"position"});
                &node != &(*nodes)[i] && place != nullptr)
                read_values(*place, {}, draft_.node_values, rows.back());
        }
        read_links(*links, nodes, ids, rows);
        if (nodes == nullptr)
            draft_.sort_numbered_nodes();
    }

    std::array<const Json*, 2> ends_of(const Json& element) const {
        const Json& link = unwrapped(element);
        std::array ends{member(link, {"source", "from"}), member(link, {"target", "to"})};
        if (link.is_array() && (link.size() == 2 || link.size() == 3))
            ends = {&link[0], &link[1]};
        if (ends[0] == nullptr || ends[1] == nullptr)
            throw error(element, message(R"(a link needs a "source" and a "target")"));
        for (const Json*& end : ends)
            if (const Json* id = member(*end, {"id"}))
                end = id; // After a simulation, D3 holds the nodes themselves.
        return ends;
    }

    // Ends are ids where all of them are; older files count positions in the list, or give names.
    void read_links(const Json& links, const Json* nodes, const Dictionary& ids,
                    const std::vector<int>& rows) {
        const auto all_ends = [&](auto test) {
            return std::ranges::all_of(
                links, [&](const Json& link) { return std::ranges::all_of(ends_of(link), test); });
        };
        const bool has_numeric_ids =
            nodes != nullptr && std::ranges::any_of(*nodes, [](const Json& node) {
                const Json* id = member(unwrapped(node), {"id"});
                return node.is_number() || (id != nullptr && parse_number(text_of(*id)));
            });
        const bool by_position = !has_numeric_ids && nodes != nullptr && all_ends([&](const Json* end) {
            return end->is_number_unsigned() && *end < rows.size();
        });
        std::map<std::string, int> by_name;
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (const Json* name = member((*nodes)[i], {"name"});
                name != nullptr && member((*nodes)[i], {"id"}) == nullptr)
                by_name.emplace(text_of(*name), rows[i]);

        for (const Json& link : links) {
            const auto ends = ends_of(link);
            const auto find = [&](const Json& end) {
                const std::string id = text_of(end);
                if (by_position || nodes == nullptr)
                    return by_position ? rows[end.get<std::size_t>()] : draft_.node(id);
                if (const auto named = by_name.find(id); named != by_name.end())
                    return named->second;
                return ids.find(id) >= 0
                           ? rows[ids.find(id)]
                           : throw error(
                                 link, message("an edge names node %1, which is not among the graph's nodes",
                                               in_quotes(id)));
            };
            const int from = find(*ends[0]);
            const std::int64_t row = draft_.add_edge(from, find(*ends[1]));
            const Json& values = unwrapped(link);
            // Finding a line takes a pass over the text, so only the first weight that may be refused gets
            // one.
            if (const Json* weight = member(values, {"weight"});
                draft_.position.line == 0 && weight != nullptr && (!weight->is_number() || *weight < 0))
                draft_.position.line = json_line_of(text_, root_, link);
            read_values(values,
                        {member(values, {"source", "from"}), member(values, {"target", "to"}),
                         member(values, {"key", "id"})},
                        draft_.edge_values, row);
            if (link.is_array() && link.size() == 3)
                read_values(link[2].is_object() ? link[2] : Json{{"weight", link[2]}}, {}, draft_.edge_values,
                            row);
        }
    }

    std::string_view text_;
    Draft& draft_;
    Json root_;
};

bool is_json(std::string_view text) {
    text = trimmed(text.substr(0, 200));
    const std::string_view rest = trimmed(text.substr(std::min<std::size_t>(1, text.size())));
    return (text.starts_with('{') && rest.starts_with('"')) ||
           (text.starts_with('[') && rest.starts_with('{'));
}

} // namespace

FileFormat node_link_format() {
    return {"json", {".json", ".cyjs"}, is_json, [](std::string_view text, Draft& draft) {
                NodeLinkReader(text, draft).read();
            }};
}

} // namespace heatprint
