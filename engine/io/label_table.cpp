#include "engine/io/label_table.h"

#include "engine/io/file_format.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <set>

namespace heatprint {
namespace {

using GraphIndex = boost::unordered_flat_map<std::string, int>;
constexpr int ambiguous = -1;

bool is_id_name(std::string_view cell) {
    constexpr std::array names{"id",        "graphid", "graph",   "name",      "file",         "filename",
                               "graphname", "index",   "subject", "subjectid", "participantid"};
    return std::ranges::find(names, plain_name(cell)) != names.end();
}

/// Makes 7, 07 and 7.0 one id, and so "a/B.gml" and "b".
std::string loose_key(std::string id) {
    std::ranges::replace(id, '\\', '/');
    std::filesystem::path path(lower_case(id));
    if (path.extension() == ".gz" || path.extension() == ".xz")
        path.replace_extension();
    const std::string name = (has_graph_extension(path.string()) ? path.stem() : path.filename()).string();
    const auto number = parse_integer(name);
    return number ? std::to_string(*number) : name;
}

class GraphFinder {
public:
    explicit GraphFinder(const Collection& collection, bool by_number) : exact_(collection.size()) {
        for (int graph = 0; graph < collection.size(); ++graph) {
            const std::string name = by_number ? std::to_string(graph) : collection.graph_name(graph);
            add(exact_, name, graph);
            if (!by_number && !collection.graph_names.empty())
                add(loose_, loose_key(name), graph);
        }
    }

    /// Nothing if no graph has the id, and `ambiguous` if several do.
    [[nodiscard]] std::optional<int> find(const std::string& id) const {
        const auto look_up = [](const GraphIndex& index, const std::string& key) {
            const auto found = index.find(key);
            return found == index.end() ? std::nullopt : std::optional(found->second);
        };
        if (const auto graph = look_up(exact_, id))
            return graph;
        if (const auto graph = look_up(exact_, has_graph_extension(id) ? id.substr(0, id.rfind('.')) : id))
            return graph;
        return look_up(loose_.empty() ? exact_ : loose_, loose_key(id));
    }

private:
    static void add(GraphIndex& index, const std::string& key, int graph) {
        if (const auto [entry, is_new] = index.try_emplace(key, graph); !is_new)
            entry->second = ambiguous;
    }

    GraphIndex exact_;
    GraphIndex loose_;
};

/// The column whose cells name the most different graphs, and how many. One called "id" wins.
std::pair<std::size_t, std::size_t> find_id_column(const Table& table, const GraphFinder& finder) {
    std::tuple<bool, std::size_t, std::size_t> best{false, 0, 0};
    for (std::size_t column = 0; column < table.rows.front().size(); ++column) {
        std::set<int> found;
        for (std::size_t row = 0; row < std::min<std::size_t>(table.rows.size(), 2000); ++row)
            if (const auto graph = finder.find(table.rows[row][column]))
                found.insert(*graph);
        const std::tuple own{is_id_name(table.rows.front()[column]) && !found.empty(), found.size(), column};
        if (std::pair(std::get<0>(own), std::get<1>(own)) > std::pair(std::get<0>(best), std::get<1>(best)))
            best = own;
    }
    return {std::get<2>(best), std::get<1>(best)};
}

/// The row of each graph, or −1.
std::vector<std::int64_t> match_rows(const Table& table, std::size_t first_row, std::size_t id_column,
                                     const GraphFinder& finder, Collection& collection, bool strictly) {
    std::vector<std::int64_t> rows(collection.size(), -1);
    std::vector<std::string> unmatched;
    for (std::size_t row = first_row; row < table.rows.size(); ++row) {
        const std::string& id = table.rows[row][id_column];
        const auto graph = finder.find(id);
        const auto error = [&](const Message& cause) { return Error(table.place, table.lines[row], cause); };
        if (!graph && strictly)
            throw error(message("there is no graph with the id %1", in_quotes(id)));
        if (graph == ambiguous)
            throw error(message("several graphs are called %1", in_quotes(id)));
        if (graph && rows[*graph] >= 0)
            throw error(
                message("graph %1 already has a row, on line %2", in_quotes(id), table.lines[rows[*graph]]));
        if (graph)
            rows[*graph] = static_cast<std::int64_t>(row);
        else
            unmatched.push_back(in_quotes(id));
    }
    const auto absent = std::ranges::count(rows, -1);
    const std::string example =
        absent > 0
            ? in_quotes(collection.graph_name(static_cast<int>(std::ranges::find(rows, -1) - rows.begin())))
            : "";
    if (absent > 0 && (strictly || absent == collection.size()))
        throw Error(table.place, table.lines.back(),
                    message("the table ends with rows for %1 of %2 graphs, and none for graph %3; give a "
                            "graph without a label a row with an empty cell",
                            collection.size() - absent, rows.size(), example));
    if (absent > 0)
        collection.notes.push_back(
            message("Graphs without a row in the table of labels, such as %1: %2.", example, absent));
    if (!unmatched.empty())
        collection.notes.push_back(
            message("Rows of the table of labels that name no graph: %1.", listed(unmatched)));
    return rows;
}

bool is_likely_target(const std::string& name) {
    constexpr std::array names{"target", "label", "class",     "y",     "activity", "active",
                               "exp",    "expt",  "diagnosis", "group", "pnp",      "graphlabel"};
    return std::ranges::find(names, plain_name(name)) != names.end() ||
           plain_name(name).starts_with("measured");
}

} // namespace

Table parse_label_table(std::string_view text, const std::string& place) {
    return parse_table(text, place, [](Cells cells) {
        return std::ranges::any_of(cells, is_id_name) &&
               std::ranges::count(cells, "") + 1 < std::ssize(cells);
    });
}

void join_label_table(const Table& table, Collection& collection, bool strictly) {
    if (table.rows.empty() || table.rows.front().size() < 2)
        throw Error(table.place, 1, message("expected a column of graph ids and a column of labels"));
    GraphFinder finder(collection, false);
    auto [id_column, matches] = find_id_column(table, finder);
    if (matches == 0 && !strictly) {
        finder = GraphFinder(collection, true);
        id_column = find_id_column(table, finder).first;
        collection.notes.push_back(message("The table's ids are taken as the graphs' numbers, from 0."));
        strictly = true; // A table that counts from 1 must not shift every label.
    }
    const auto& header = table.rows.front();
    const bool has_header = !finder.find(header[id_column]) && !parse_integer(header[id_column]);
    const auto rows = match_rows(table, has_header ? 1 : 0, id_column, finder, collection, strictly);

    Position position{table.place};
    TextColumns values(position);
    Dictionary taken;
    for (std::size_t column = 0; column < header.size(); ++column) {
        const std::string name = has_header && !header[column].empty() && taken.add(header[column]).second
                                     ? header[column]
                                 : header.size() == 2 ? "target"
                                                      : "column " + std::to_string(column + 1);
        for (int graph = 0; column != id_column && graph < collection.size(); ++graph) {
            position.line = rows[graph] < 0 ? 0 : table.lines[rows[graph]];
            values.set(name, graph, rows[graph] < 0 ? "" : table.rows[rows[graph]][column]);
        }
    }
    auto columns = values.finish(collection.size());
    collection.target = columns.size() == 1 ? columns.front().name : "";
    std::erase_if(collection.graph_columns,
                  [&](const Column& old) { return find_column(columns, old.name) != nullptr; });
    collection.graph_columns.insert(collection.graph_columns.begin(), columns.begin(), columns.end());
    collection.label_file = table.place;
    if (const Column* named = find_column(columns, "target"))
        collection.target = named->name;
}

std::vector<std::string> target_candidates(const Collection& collection) {
    std::vector<std::string> names;
    for (const Column& column : collection.graph_columns) {
        const std::string plain = plain_name(column.name);
        const bool is_id = is_id_name(plain) || plain == "num" || plain == "smiles" ||
                           lower_case(column.name).ends_with(" id") ||
                           lower_case(column.name).ends_with("_id");
        const bool is_split = std::ranges::find(column.categories, "train") != column.categories.end();
        const bool is_distinct =
            column.categories.size() > 20 && 2 * std::ssize(column.categories) > collection.size();
        if (is_likely_target(column.name) ||
            (!is_id && !is_split && !is_distinct && range_of(column.values).length() > 0))
            names.push_back(column.name);
    }
    return names;
}

void guess_target(Collection& collection) {
    if (!collection.target.empty() || collection.size() < 2)
        return;
    const auto candidates = target_candidates(collection);
    const auto likely = std::ranges::find_if(candidates, is_likely_target);
    if (likely != candidates.end() || candidates.size() == 1)
        collection.target = likely != candidates.end() ? *likely : candidates.front();
    if (candidates.size() > 1)
        collection.notes.push_back(
            collection.target.empty()
                ? message("No column is plainly the target; choose among %1.", listed(candidates))
                : message("Column %1 is taken as the target.", in_quotes(collection.target)));
}

} // namespace heatprint
