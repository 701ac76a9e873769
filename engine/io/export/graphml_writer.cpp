#include "engine/io/export/export.h"
#include "engine/support/text.h"

#include <pugixml.hpp>

#include <algorithm>
#include <ostream>

namespace heatprint {
namespace {

/// XML has no way to write most control characters.
std::string legal(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
    return text;
}

void declare(std::ostream& out, const char* domain, const std::string& id, const std::string& name,
             bool is_text) {
    pugi::xml_document document;
    pugi::xml_node key = document.append_child("key");
    key.append_attribute("id") = id.c_str();
    key.append_attribute("for") = domain;
    key.append_attribute("attr.name") = legal(name).c_str();
    key.append_attribute("attr.type") = is_text ? "string" : "double";
    key.print(out, " ", pugi::format_default, pugi::encoding_utf8, 1);
}

void add_data(pugi::xml_node element, const std::string& key, const std::string& value) {
    if (value.empty())
        return;
    pugi::xml_node data = element.append_child("data");
    data.append_attribute("key") = key.c_str();
    data.text() = legal(value).c_str();
}

void add_columns(pugi::xml_node element, const std::vector<Column>& columns, std::int64_t row) {
    for (std::size_t i = 0; i < columns.size(); ++i)
        add_data(element, element.name() + std::to_string(i), cell_text(columns[i], row));
}

} // namespace

// A graph at a time, so that a large collection is never held as XML.
std::vector<Message> write_graphml(const ExportJob& job, std::ostream& out) {
    const Collection& collection = job.collection;
    out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml "
           "xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    for (const auto& [domain, columns] : {std::pair("graph", &collection.graph_columns),
                                          {"node", &collection.node_columns},
                                          {"edge", &collection.edge_columns}})
        for (std::size_t i = 0; i < columns->size(); ++i)
            declare(out, domain, domain + std::to_string(i), (*columns)[i].name,
                    (*columns)[i].is_categorical());
    if (!collection.weights.empty())
        declare(out, "edge", "weight", "weight", false);

    for (const int index : job.graphs) {
        const Graph graph = collection.graph(index);
        const auto name = [&](int node) { return legal(collection.node_name(graph, node)); };
        pugi::xml_document document;
        pugi::xml_node element = document.append_child("graph");
        element.append_attribute("id") = legal(collection.graph_name(index)).c_str();
        element.append_attribute("edgedefault") = "undirected";
        add_columns(element, collection.graph_columns, index);
        for (int v = 0; v < graph.size; ++v) {
            pugi::xml_node node = element.append_child("node");
            node.append_attribute("id") = name(v).c_str();
            add_columns(node, collection.node_columns, graph.first_node + v);
        }
        ExportJob::for_each_edge(graph, [&](int v, int u, std::int64_t slot) {
            pugi::xml_node edge = element.append_child("edge");
            edge.append_attribute("source") = name(v).c_str();
            edge.append_attribute("target") = name(u).c_str();
            add_columns(edge, collection.edge_columns, slot);
            add_data(edge, "weight", graph.weights != nullptr ? number_text(graph.weights[slot]) : "");
        });
        element.print(out, " ", pugi::format_default, pugi::encoding_utf8, 1);
    }
    out << "</graphml>\n";
    return {};
}

} // namespace heatprint
