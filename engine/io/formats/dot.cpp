// Graphviz's DOT, through Boost.Graph.
#include "engine/io/file_format.h"
#include "engine/io/lines.h"
#include "engine/support/numbers.h"

#include <boost/graph/graphviz.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <regex>

namespace heatprint {
namespace {

namespace dot = boost::detail::graph;
using Properties = std::map<std::string, std::string>;

/// Receives the graph from Boost's parser, with every attribute whatever its name.
struct Parsed final : dot::mutate_graph {
    struct Link {
        std::string source;
        std::string target;
        Properties values;
    };

    bool is_digraph = false;
    std::map<std::string, Properties> nodes;
    std::map<dot::edge_t, Link> edges;

    [[nodiscard]] bool is_directed() const override { return is_digraph; }
    void do_add_vertex(const std::string& node) override { nodes.try_emplace(node); }
    void do_add_edge(const dot::edge_t& edge, const std::string& source, const std::string& target) override {
        edges[edge] = {source, target};
    }
    void set_node_property(const std::string& key, const std::string& node,
                           const std::string& value) override {
        nodes[node][key] = value;
    }
    void set_edge_property(const std::string& key, const dot::edge_t& edge,
                           const std::string& value) override {
        edges.at(edge).values[key] = value;
    }
    void set_graph_property(const std::string& /*key*/, const std::string& /*value*/) override {}
    void finish_building_graph() override {}
};

constexpr int max_depth = 100;
constexpr std::int64_t most_implied_edges = 5'000'000;
/// Boost's words are ASCII, so other bytes pass through it as this mark and two letters.
constexpr std::string_view mark = "_Hp0_";

std::string escaped(std::string_view text) {
    std::string result;
    for (const unsigned char c : text) {
        if (c < 0x80)
            result += c == '\r' ? '\n' : static_cast<char>(c);
        else
            result.append(mark).append({static_cast<char>('a' + c / 16), static_cast<char>('a' + c % 16)});
    }
    return result;
}

std::string unescaped(const std::string& text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_escape = text.compare(i, mark.size(), mark) == 0 && i + mark.size() + 1 < text.size();
        result +=
            is_escape
                ? static_cast<char>((text[i + mark.size()] - 'a') * 16 + text[i + mark.size() + 1] - 'a')
                : text[i];
        i += is_escape ? mark.size() + 1 : 0;
    }
    return result;
}

/// Where the keyword "graph" or "digraph" stands.
std::string_view after_preamble(std::string_view text) {
    while (true) {
        text = after_comments(text, "#");
        if (text.starts_with("/*") || text.starts_with("//"))
            text.remove_prefix(std::min(text.size(), text[1] == '*'
                                                         ? std::min(text.size(), text.find("*/")) + 2
                                                         : text.find_first_of("\r\n")));
        else if (lower_case(text.substr(0, 6)) == "strict")
            text.remove_prefix(6);
        else
            return text;
    }
}

bool is_dot(std::string_view text) {
    static const std::regex opening(R"((di)?graph(\s+[^\s{\[,;]+|\s*"[^"]*")?\s*\{)", std::regex::icase);
    const std::string_view start = after_preamble(text.substr(0, 1 << 16)).substr(0, 300);
    return std::regex_search(start.begin(), start.end(), opening, std::regex_constants::match_continuous);
}

/// "{a b} -- {c d}" joins all to all, so a small file could ask for any number of edges.
void check_limits(std::string_view text, const Draft& draft) {
    std::vector<std::int64_t> opened_at;
    std::int64_t words = 0;
    std::int64_t joined = 0;
    std::int64_t implied = 0;
    for (std::size_t i = 1; i < text.size(); ++i) {
        words += std::isalnum(static_cast<unsigned char>(text[i])) != 0 &&
                         std::isalnum(static_cast<unsigned char>(text[i - 1])) == 0
                     ? 1
                     : 0;
        if (text[i] == '{') {
            opened_at.push_back(words);
        } else if (text[i] == '}' && !opened_at.empty()) {
            const std::int64_t inside = words - opened_at.back();
            opened_at.pop_back();
            implied += inside * joined;
            joined = after_preamble(text.substr(i + 1, 200)).starts_with('-') ? inside : 0;
        }
        if (opened_at.size() > max_depth || implied > most_implied_edges)
            throw Error(draft.position.place, line_at(text, i),
                        implied > most_implied_edges
                            ? message("its subgraphs imply more than %1 edges", most_implied_edges)
                            : message("it nests deeper than %1 levels", max_depth));
    }
}

/// Returns Boost's complaint, or nothing.
std::optional<std::string> parse(std::string_view text, Parsed& result) {
    result.is_digraph = lower_case(after_preamble(text).substr(0, 2)) == "di";
    try {
        dot::read_graphviz_new(escaped(text), &result);
        return std::nullopt;
    } catch (const std::exception& failure) {
        return failure.what();
    }
}

void store(const Properties& values, TextColumns& columns, std::int64_t row) {
    for (const auto& [name, value] : values) {
        const auto place = split(value, ",!");
        const bool is_place =
            name == "pos" && place.size() >= 2 && parse_number(place[0]) && parse_number(place[1]);
        for (int axis = 0; is_place && axis < 2; ++axis)
            columns.set(columns.column(axis == 0 ? "x" : "y", Declared::number), row, place[axis]);
        if (name != "pos" && value != "\\N")
            columns.set(columns.column(unescaped(name), name == "weight" || parse_number(value)
                                                            ? Declared::nothing
                                                            : Declared::text),
                        row, unescaped(value));
    }
}

void read_dot(std::string_view text, Draft& draft) {
    check_limits(text, draft);
    Parsed result;
    if (const auto complaint = parse(text, result)) {
        // Boost gives no line, but the shortest beginning with the same complaint ends on it.
        const auto ends = indices(std::ssize(text));
        const auto end = std::ranges::partition_point(ends, [&](int last) {
            Parsed unused;
            return parse(text.substr(0, text.find_first_of("\r\n", last)), unused) != complaint;
        });
        const bool is_cut = complaint->find("<eof>") != std::string::npos;
        throw Error(draft.position.place, line_at(text, is_cut ? text.size() - 1 : end - ends.begin()),
                    message("this is not valid DOT: %1", unescaped(complaint->substr(0, 150))));
    }
    draft.begin_graph();
    if (result.is_digraph)
        draft.note_direction();
    for (const auto& [id, edge] : result.edges) {
        const int from = draft.node(unescaped(edge.source));
        store(edge.values, draft.edge_values, draft.add_edge(from, draft.node(unescaped(edge.target))));
    }
    for (const auto& [name, values] : result.nodes)
        store(values, draft.node_values, draft.node(unescaped(name)));
    draft.sort_numbered_nodes();
}

} // namespace

FileFormat dot_format() {
    return {"dot", {".dot", ".gv"}, is_dot, read_dot};
}

} // namespace heatprint
