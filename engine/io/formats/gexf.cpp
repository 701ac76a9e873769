// GEXF 1.1 to 1.3. Hierarchies are flattened, and a graph that changes in time is taken whole.
#include "engine/io/file_format.h"
#include "engine/io/formats/xml.h"
#include "engine/support/text.h"

#include <map>

namespace heatprint {
namespace {

using Keys = std::map<std::string, XmlKey>;

Keys read_keys(XmlFile& file, pugi::xml_node graph, std::string_view domain) {
    Keys keys;
    for (const pugi::xml_node list : children_named(graph, "attributes")) {
        for (const pugi::xml_node key :
             children_named(list, list.attribute("class").value() == domain ? "attribute" : "?")) {
            const std::string id(file.required(key, "id"));
            XmlKey& own = keys[id] = {key.attribute("title").as_string(id.c_str()),
                                      lower_case(key.attribute("type").value())};
            for (const pugi::xml_node fallback : children_named(key, "default"))
                own.fallback = fallback.text().get();
        }
    }
    return keys;
}

void read_values(pugi::xml_node element, Keys& keys, TextColumns& columns, std::int64_t row) {
    for (const auto& [id, key] : keys)
        if (key.fallback)
            key.store(columns, row, *key.fallback);
    columns.set("label", row, element.attribute("label").value());
    auto holders = children_named(element, "attvalues");
    holders.push_back(element);
    for (const pugi::xml_node holder : holders) {
        for (const pugi::xml_node value : children_named(holder, "attvalue")) {
            const std::string id = value.attribute("for").as_string(value.attribute("id").value());
            const auto key = keys.find(id);
            (key == keys.end() ? XmlKey{id} : key->second)
                .store(columns, row, value.attribute("value").value());
        }
    }
}

void read_gexf(std::string_view bytes, Draft& draft) {
    XmlFile file(bytes, "gexf", draft);
    for (const pugi::xml_node graph : children_named(file.root(), "graph")) {
        draft.begin_graph();
        if (graph.attribute("mode").value() == std::string_view("dynamic"))
            draft.note(
                message("The graph changes in time; every node and edge is kept, with its last values."));
        Keys keys = read_keys(file, graph, "node");
        for (const pugi::xml_node node : descendants_named(graph, "node")) {
            const int row = draft.new_node(file.required(node, "id"));
            read_values(node, keys, draft.node_values, row);
            for (const pugi::xml_node place : children_named(node, "position"))
                for (const char* axis : {"x", "y", "z"})
                    XmlKey{axis, "double"}.store(draft.node_values, row, place.attribute(axis).value());
        }
        keys = read_keys(file, graph, "edge");
        const char* default_type = graph.attribute("defaultedgetype").value();
        for (const pugi::xml_node edge : descendants_named(graph, "edge")) {
            if (edge.attribute("type").as_string(default_type) == std::string_view("directed"))
                draft.note_direction();
            const int from = draft.known_node(file.required(edge, "source"));
            const std::int64_t row = draft.add_edge(from, draft.known_node(file.required(edge, "target")));
            read_values(edge, keys, draft.edge_values, row);
            XmlKey{"weight", "double"}.store(draft.edge_values, row, edge.attribute("weight").value());
        }
    }
}

} // namespace

FileFormat gexf_format() {
    return {"gexf",
            {".gexf"},
            [](std::string_view bytes) { return opens_element(bytes, "gexf"); },
            read_gexf,
            false};
}

} // namespace heatprint
