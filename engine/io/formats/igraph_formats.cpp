// GML and Pajek, through igraph.
#include "engine/io/file_format.h"
#include "engine/io/formats/words.h"

#include <boost/scope/scope_exit.hpp>
#include <igraph/igraph.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <utility>

namespace heatprint {
namespace {

constexpr int max_depth = 30;

thread_local std::string first_failure;

void remember_failure(const char* reason, const char* /*file*/, int /*line*/, igraph_error_t /*code*/) {
    if (first_failure.empty())
        first_failure = reason;
    IGRAPH_FINALLY_FREE();
}

struct Attribute {
    std::string name;
    igraph_attribute_type_t type;
};

/// Those of the graph, of its nodes and of its edges.
std::array<std::vector<Attribute>, 3> list_attributes(const igraph_t& graph) {
    std::array<igraph_strvector_t, 3> names{};
    std::array<igraph_vector_int_t, 3> types{};
    for (int i = 0; i < 3; ++i) {
        igraph_strvector_init(&names[i], 0);
        igraph_vector_int_init(&types[i], 0);
    }
    igraph_cattribute_list(&graph, names.data(), types.data(), &names[1], &types[1], &names[2], &types[2]);
    std::array<std::vector<Attribute>, 3> all;
    for (int i = 0; i < 3; ++i) {
        for (igraph_int_t k = 0; k < igraph_strvector_size(&names[i]); ++k)
            all[i].push_back({igraph_strvector_get(&names[i], k),
                              static_cast<igraph_attribute_type_t>(igraph_vector_int_get(&types[i], k))});
        igraph_strvector_destroy(&names[i]);
        igraph_vector_int_destroy(&types[i]);
    }
    return all;
}

void store(TextColumns& columns, const Attribute& attribute, std::int64_t row, auto number, auto text) {
    if (attribute.type == IGRAPH_ATTRIBUTE_STRING)
        columns.set(attribute.name, row, text());
    else if (attribute.type == IGRAPH_ATTRIBUTE_NUMERIC && !std::isnan(number()))
        columns.set(columns.column(attribute.name), row, number());
}

void copy_graph(const igraph_t& graph, Draft& draft) {
    const auto [own, of_nodes, of_edges] = list_attributes(graph);
    const int row = draft.begin_graph();
    if (igraph_is_directed(&graph))
        draft.note_direction();
    for (const Attribute& a : own)
        store(
            draft.graph_values, a, row, [&] { return GAN(&graph, a.name.c_str()); },
            [&] { return GAS(&graph, a.name.c_str()); });
    const auto is_id = [](const Attribute& a) {
        return a.name == "id" && a.type == IGRAPH_ATTRIBUTE_NUMERIC;
    };
    const bool has_ids = std::ranges::any_of(of_nodes, is_id);
    std::vector<int> nodes;
    for (igraph_int_t v = 0; v < igraph_vcount(&graph); ++v) {
        const double id = has_ids ? VAN(&graph, "id", v) : static_cast<double>(v + 1);
        nodes.push_back(draft.new_node(std::isnan(id) ? "unnumbered " + std::to_string(v) : number_text(id)));
        for (const Attribute& a : of_nodes)
            if (!is_id(a))
                store(
                    draft.node_values, a, nodes.back(), [&] { return VAN(&graph, a.name.c_str(), v); },
                    [&] { return VAS(&graph, a.name.c_str(), v); });
    }
    for (igraph_int_t e = 0; e < igraph_ecount(&graph); ++e) {
        const std::int64_t edge = draft.add_edge(nodes[IGRAPH_FROM(&graph, e)], nodes[IGRAPH_TO(&graph, e)]);
        for (const Attribute& a : of_edges)
            store(
                draft.edge_values, a, edge, [&] { return EAN(&graph, a.name.c_str(), e); },
                [&] { return EAS(&graph, a.name.c_str(), e); });
    }
}

void read_with(igraph_error_t (*reader)(igraph_t*, FILE*), std::string text, Draft& draft) {
    static std::once_flag once;
    std::call_once(once, [] { igraph_set_attribute_table(&igraph_cattribute_table); });
    igraph_set_error_handler(remember_failure);
    igraph_set_warning_handler(igraph_warning_handler_ignore);
    first_failure.clear();
    if (text.find('\n') == std::string::npos)
        std::ranges::replace(text, '\r', '\n');
    text += '\n';
    FILE* stream = fmemopen(text.data(), text.size(), "r");
    if (stream == nullptr)
        throw std::bad_alloc();
    igraph_t graph;
    const igraph_error_t status = reader(&graph, stream);
    std::fclose(stream);
    draft.position.line = 0;
    if (status != IGRAPH_SUCCESS)
        throw draft.error(first_failure);
    const boost::scope::scope_exit destroy([&] { igraph_destroy(&graph); });
    copy_graph(graph, draft);
}

/// A word is a bracket, a string, a comment, a key or a number.
std::size_t end_of_gml_word(std::string_view text, std::size_t start) {
    const char c = text[start];
    if (c == '[' || c == ']')
        return start + 1;
    if (c == '"')
        return std::min(text.find('"', start + 1), text.size() - 1) + 1;
    return std::min(text.find_first_of(c == '#' ? "\r\n" : " \t\r\n[]\"", start + 1), text.size());
}

/// igraph drops nested lists, and with them `graphics [ x … y … ]`. This blanks out all of such a
/// list but its coordinates, keeping every line in its place.
std::string with_coordinates_unnested(std::string_view text, const Draft& draft) {
    std::string result(text);
    int depth = 0;
    int graphics_depth = -1;
    int graphs = 0;
    bool keeps_value = false;
    for (std::size_t at = 0, end = 0;
         (at = text.find_first_not_of(" \t\r\n", end)) != std::string_view::npos;) {
        const char c = text[at];
        end = end_of_gml_word(text, at);
        const std::string_view word = text.substr(at, end - at);
        depth += c == '[' ? 1 : c == ']' ? -1 : 0;
        graphs += depth == 0 && word == "graph" ? 1 : 0;
        if (depth > max_depth || graphs > 1)
            throw Error(draft.position.place, line_at(text, at),
                        graphs > 1 ? message("a GML file must hold one graph")
                                   : message("it nests deeper than %1 levels", max_depth));
        if (graphics_depth < 0 && word == "graphics" &&
            after_comments(text.substr(end, 200), "").starts_with('['))
            graphics_depth = depth;
        const bool is_axis = depth == graphics_depth + 1 && (word == "x" || word == "y" || word == "z");
        if (graphics_depth >= 0 && !std::exchange(keeps_value, is_axis) && !is_axis)
            std::replace_if(
                &result[at], &result[end], [](char own) { return own != '\n' && own != '\r'; }, ' ');
        graphics_depth = c == ']' && depth == graphics_depth ? -1 : graphics_depth;
    }
    return result;
}

bool is_gml(std::string_view text) {
    text = after_comments(text.substr(0, 4000), "#");
    while (text.starts_with("Creator") || text.starts_with("Version"))
        text = after_comments(text.substr(std::min(text.size(), text.find_first_of("\r\n"))), "#");
    return text.starts_with("graph") && trimmed(text.substr(5)).starts_with('[');
}

bool is_pajek(std::string_view text) {
    const std::string start = lower_case(after_comments(text.substr(0, 4000), "%#").substr(0, 9));
    return start == "*vertices" || start.starts_with("*network");
}

void read_pajek(std::string_view text, Draft& draft) {
    // igraph would make room for whatever the header claims.
    for (Lines lines(text, draft.position.place); lines.next();) {
        if (Words words(lines);
            lines.line().starts_with('*') && lower_case(lines.line().substr(0, 9)) == "*vertices") {
            words.next();
            draft.position.line = lines.number();
            draft.check_claim(words.integer(0, INT64_MAX));
        }
    }
    read_with(igraph_read_graph_pajek, std::string(text), draft);
}

} // namespace

FileFormat gml_format() {
    return {"gml", {".gml"}, is_gml, [](std::string_view text, Draft& draft) {
                read_with(igraph_read_graph_gml, with_coordinates_unnested(text, draft), draft);
            }};
}

FileFormat pajek_format() {
    return {"pajek", {".net", ".paj", ".pajek"}, is_pajek, read_pajek};
}

} // namespace heatprint
