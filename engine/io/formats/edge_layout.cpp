#include "engine/io/formats/edge_layout.h"

#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <optional>
#include <regex>
#include <utility>

namespace heatprint {
namespace {

using Names = std::initializer_list<std::string_view>;

constexpr int absent = EdgeLayout::absent;
constexpr std::size_t sample_rows = 200;

int find_named(Cells cells, Names names) {
    for (const std::string_view name : names)
        if (const auto found = std::ranges::find(cells, name, plain_name); found != cells.end())
            return static_cast<int>(found - cells.begin());
    return absent;
}

/// The columns of an edge's two ends, if a header names them beyond doubt.
std::optional<Edge> named_ends(Cells cells) {
    constexpr std::array<std::array<std::string_view, 2>, 16> pairs{{{"source", "target"},
                                                                     {"src", "dst"},
                                                                     {"src", "dest"},
                                                                     {"src", "tgt"},
                                                                     {"src", "trg"},
                                                                     {"source", "destination"},
                                                                     {"source", "dest"},
                                                                     {"from", "to"},
                                                                     {"fromnodeid", "tonodeid"},
                                                                     {"sourceid", "targetid"},
                                                                     {"fromid", "toid"},
                                                                     {"sourcenode", "targetnode"},
                                                                     {"fromnode", "tonode"},
                                                                     {"startid", "endid"},
                                                                     {"sender", "receiver"},
                                                                     {"origin", "destination"}}};
    for (const auto& [first, second] : pairs)
        if (const Edge ends{find_named(cells, {first}), find_named(cells, {second})};
            ends[0] != absent && ends[1] != absent)
            return ends;
    return std::nullopt;
}

/// Such as "gene_a" and "gene_b", or "node1" and "node2".
bool are_twins(std::string_view first, std::string_view second) {
    const std::string a = plain_name(first);
    const std::string b = plain_name(second);
    const std::string stem = a.substr(0, a.size() - 1);
    return a.size() > 2 && ((a == stem + "1" && b == stem + "2") || (a == stem + "a" && b == stem + "b"));
}

using Sample = std::vector<std::vector<std::string>>;

/// Whether the first row differs from the others as names of columns would.
bool looks_like_header(const Sample& rows) {
    const auto& first = rows.front();
    const auto rest = std::span(rows).subspan(1);
    const auto mostly = [&](std::size_t column, auto test) {
        return 2 * std::ranges::count_if(
                       rest, [&](const auto& row) { return column < row.size() && test(row[column]); }) >
               std::ssize(rest);
    };
    const auto is_number = [](const std::string& cell) { return parse_decimal(cell).has_value(); };
    if (first.size() < 2 || is_number(first[0]) || is_number(first[1]))
        return first.size() > 2 && first[0].empty();
    if (std::ranges::any_of(rest, [&](const auto& row) {
            return std::ranges::find_first_of(row, std::span(first).first(2)) != row.end();
        }))
        return false;
    for (std::size_t column = 0; column < first.size(); ++column)
        if (!first[column].empty() && !is_number(first[column]) && !is_missing_cell(first[column]) &&
            mostly(column, is_number))
            return true;
    // Unless the nodes too are called so.
    const std::string stem = plain_name(first[0]).substr(0, plain_name(first[0]).size() - 1);
    return are_twins(first[0], first[1]) &&
           !mostly(0, [&](const std::string& cell) { return plain_name(cell).starts_with(stem); });
}

/// Such as "4 3" above three edges among nodes up to 4, as programming contests write graphs.
bool looks_like_counts(Rows rows) {
    rows.next();
    const auto nodes = parse_integer(rows.cells()[0]);
    const auto edges = parse_integer(rows.cells().back());
    if (rows.cells().size() > 2 || !nodes || edges.value_or(0) < 3)
        return false;
    std::int64_t count = 0;
    for (; count <= *edges && rows.next(); ++count)
        for (const std::string_view cell : rows.cells().first(std::min<std::size_t>(2, rows.cells().size())))
            if (parse_integer(cell).value_or(INT64_MAX) > *nodes)
                return false;
    return count == *edges;
}

int graph_column(Cells header, std::size_t width, const Draft& draft) {
    const std::string& chosen = draft.options.graph_column;
    if (chosen.empty())
        return width < 3 ? absent
                         : find_named(header, {"graphid", "graph", "gid", "graphindex", "graphidx",
                                               "graphname", "networkid", "network", "moleculeid"});
    const std::int64_t number = parse_integer(chosen).value_or(find_named(header, {plain_name(chosen)}) + 1);
    if (number < 1 || std::cmp_greater(number, width) || width < 3)
        throw ChoiceNeeded(
            draft.error(message("there is no column %1 to take graph ids from", in_quotes(chosen))));
    return static_cast<int>(number) - 1;
}

/// The first further column of numbers is the weight, unless its name or values say otherwise.
void name_weight(EdgeLayout& layout, Cells header, const Sample& rows, Draft& draft) {
    if (const int named = find_named(header, {"weight", "weights", "edgeweight", "w"});
        named != absent && named < std::ssize(layout.names) && !layout.names[named].empty()) {
        layout.names[named] = "weight";
        return;
    }
    static const std::regex other_things(
        ".*(time|date|year|id|type|label|class|key|index|target|sign|group|subject|split|fold).*|y|t");
    const auto extra = std::ranges::find_if_not(layout.names, &std::string::empty);
    const std::size_t column = extra - layout.names.begin();
    if (extra == layout.names.end() || !draft.options.weight_column.empty() ||
        !draft.options.weights.value_or(true))
        return;
    const auto numeric = std::ranges::find_if(
        rows, [&](const auto& row) { return column < row.size() && parse_decimal(row[column]); });
    const auto value = numeric == rows.end() ? std::nullopt : parse_decimal((*numeric)[column]);
    const bool is_only_extra = std::ranges::count_if(layout.names, std::not_fn(&std::string::empty)) == 1;
    if (value && *value < 1e8 &&
        (header.empty() ||
         (is_only_extra && !std::regex_match(plain_name(*extra).substr(0, 80), other_things))))
        draft.note(
            message("The edges' %1 is taken as their weight.", in_quotes(std::exchange(*extra, "weight"))));
}

bool heads_labels(const Rows& first) {
    return find_named(first.cells(), {"id", "name", "file", "filename", "graphid"}) != absent &&
           find_named(first.cells(), {"label", "class", "target"}) != absent &&
           (first.filled_width() < 4 || find_named(first.cells(), {"graphid"}) == absent);
}

} // namespace

bool is_edge_header(Cells cells) {
    return named_ends(cells).has_value();
}

EdgeLayout read_edge_layout(Rows& rows, Draft& draft) {
    const Sample sample = rows.peek(sample_rows);
    Rows first = rows;
    if (!first.next() || (sample.size() == 1 && named_ends(first.cells())))
        throw first.error(message("it lists no edges"));
    draft.position.line = first.line();
    const auto ends = named_ends(first.cells());
    if (!draft.options.header && looks_like_counts(rows))
        throw ChoiceNeeded(
            draft.error(message("this row could be an edge, or the numbers of nodes and edges; say "
                                "whether it is a header")),
            {{.header = true}, {.header = false}});
    const bool has_header = draft.options.header.value_or(ends || looks_like_header(sample));
    const Cells header = has_header ? first.cells() : Cells();
    if (has_header)
        rows.next();
    if (first.filled_width() < 2)
        throw first.error(
            message("expected an edge, as two nodes, but found %1", in_quotes(first.cells().front())));
    if (!ends && !draft.options.header && heads_labels(first))
        throw first.error(message("this is a table of labels, with no source and target of edges"));

    const bool has_dictionary =
        rows.separator() == ' ' && first.cells().size() > 2 && first.cells()[2].starts_with('{');
    const bool is_counts = has_header && parse_integer(header.front());
    const std::size_t width = has_dictionary ? 2
                              : is_counts    ? std::max<std::size_t>(2, sample.back().size())
                                             : first.filled_width();
    EdgeLayout layout{.names = std::vector<std::string>(width),
                      .graph = graph_column(header, width, draft),
                      .has_dictionary = has_dictionary};
    std::vector<int> others;
    for (int column = 0; column < std::ssize(layout.names); ++column) {
        const bool is_named = column < std::ssize(header) && !is_counts;
        layout.names[column] =
            is_named ? std::string(header[column]) : "column " + std::to_string(column + 1);
        if (column != layout.graph && !layout.names[column].empty())
            others.push_back(column);
    }
    if (others.size() < 2)
        throw first.error(message("expected two columns for the ends of the edges"));
    auto twins = std::ranges::adjacent_find(others, [&](int a, int b) {
        return has_header && !is_counts &&
               (are_twins(layout.names[a], layout.names[b]) ||
                (layout.names[a] == "u" && layout.names[b] == "v"));
    });
    twins = twins == others.end() ? others.begin() : twins;
    layout.ends = has_header && ends ? *ends : Edge{twins[0], twins[1]};
    if (std::ranges::any_of(layout.ends, [&](int end) {
            return end >= std::ssize(layout.names) || plain_name(layout.names[end]) == "weight";
        }))
        throw first.error(message("expected two columns for the ends of the edges"));
    for (const int used : {layout.ends[0], layout.ends[1], layout.graph})
        if (used != absent)
            layout.names[used].clear();
    name_weight(layout, is_counts ? Cells() : header, sample, draft);
    if (has_header && !ends)
        draft.note(message("The first row is taken as a header, with edges from %1 to %2.",
                           in_quotes(header[std::min<std::size_t>(layout.ends[0], header.size() - 1)]),
                           in_quotes(header[std::min<std::size_t>(layout.ends[1], header.size() - 1)])));
    else if (!has_header && !parse_decimal(first.cells()[0]) && !draft.options.header)
        draft.note(message("The first row is taken as an edge, not as a header."));
    return layout;
}

} // namespace heatprint
