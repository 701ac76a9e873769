// GraphML. Each outermost <graph> is a graph; those nested in its nodes are flattened into it.
#include "engine/io/file_format.h"
#include "engine/io/formats/xml.h"
#include "engine/support/text.h"

#include <map>

namespace heatprint {
namespace {

class GraphmlReader {
public:
    GraphmlReader(std::string_view bytes, Draft& draft) : file_(bytes, "graphml", draft), draft_(draft) {
        for (const pugi::xml_node key : children_named(file_.root(), "key")) {
            const std::string id(file_.required(key, "id"));
            XmlKey& own = keys_[id] = {key.attribute("attr.name").as_string(id.c_str()),
                                       lower_case(key.attribute("attr.type").value())};
            for (const pugi::xml_node fallback : children_named(key, "default")) {
                own.fallback = fallback.text().get();
                defaults_.emplace_back(key.attribute("for").as_string("all"), &own);
            }
        }
    }

    void read() {
        const auto graphs = children_named(file_.root(), "graph");
        for (const pugi::xml_node graph : graphs) {
            read_data(graph, draft_.graph_values,
                      draft_.begin_graph(graphs.size() > 1 ? graph.attribute("id").value() : ""));
            for (const pugi::xml_node node : members(graph, "node")) {
                const int row = draft_.new_node(file_.required(node, "id"));
                read_data(node, draft_.node_values, row);
                read_drawing(node, row);
            }
            const bool is_directed = graph.attribute("edgedefault").value() == std::string_view("directed");
            for (const pugi::xml_node edge : members(graph, "edge")) {
                if (edge.attribute("directed").as_bool(is_directed))
                    draft_.note_direction();
                const int from = draft_.known_node(file_.required(edge, "source"));
                read_data(edge, draft_.edge_values,
                          draft_.add_edge(from, draft_.known_node(file_.required(edge, "target"))));
            }
            if (!members(graph, "hyperedge").empty())
                draft_.note(message("Hyperedges are left out."));
        }
    }

private:
    /// Elements of other vocabularies, inside <data>, may have the same names.
    static std::vector<pugi::xml_node> members(pugi::xml_node graph, std::string_view name) {
        auto found = descendants_named(graph, name);
        std::erase_if(found, [](pugi::xml_node element) { return local_name(element.parent()) != "graph"; });
        return found;
    }

    void read_data(pugi::xml_node element, TextColumns& columns, std::int64_t row) {
        for (const auto& [domain, key] : defaults_)
            if (domain == "all" || domain == local_name(element))
                key->store(columns, row, key->fallback.value_or(""));
        for (const pugi::xml_node data : children_named(element, "data")) {
            const std::string id(file_.required(data, "key"));
            keys_.try_emplace(id, id).first->second.store(columns, row, data.text().get());
        }
    }

    /// yEd keeps a node's place and caption in its own elements.
    void read_drawing(pugi::xml_node node, int row) {
        for (const pugi::xml_node data : children_named(node, "data")) {
            if (data.first_child().type() != pugi::node_element)
                continue;
            for (const pugi::xml_node geometry : descendants_named(data, "Geometry")) {
                draft_.node_values.set(draft_.node_values.column("x", Declared::number), row,
                                       geometry.attribute("x").as_double());
                draft_.node_values.set(draft_.node_values.column("y", Declared::number), row,
                                       -geometry.attribute("y").as_double());
            }
            for (const pugi::xml_node caption : descendants_named(data, "NodeLabel"))
                draft_.node_values.set("label", row, caption.text().get());
        }
    }

    XmlFile file_;
    Draft& draft_;
    std::map<std::string, XmlKey> keys_;
    std::vector<std::pair<std::string, const XmlKey*>> defaults_;
};

} // namespace

FileFormat graphml_format() {
    return {"graphml",
            {".graphml", ".xml"},
            [](std::string_view bytes) { return opens_element(bytes, "graphml"); },
            [](std::string_view bytes, Draft& draft) { GraphmlReader(bytes, draft).read(); },
            false};
}

} // namespace heatprint
