#include "engine/io/label_table.h"

#include "engine/io/label_key.h"
#include "engine/io/text_columns.h"
#include "engine/support/text.h"

#include <algorithm>
#include <numeric>

namespace heatprint {
namespace {

/// The table's row for each graph, or −1.
using GraphRows = std::vector<std::int64_t>;

void report_absent_rows(const Table& table, const GraphRows& rows, bool strictly, CollectionParts& parts) {
    const auto absent = std::ranges::count(rows, -1);
    if (absent == 0)
        return;

    const std::string example =
        in_quotes(parts.graph_name(static_cast<int>(std::ranges::find(rows, -1) - rows.begin())));
    if (strictly || absent == parts.size())
        throw Error(table.place, table.lines.back(),
                    message("the table ends with rows for %1 of %2 graphs, and none for graph %3; give a "
                            "graph without a label a row with an empty cell",
                            parts.size() - absent, rows.size(), example));
    parts.notes.push_back(
        message("Graphs without a row in the table of labels, such as %1: %2.", example, absent));
}

GraphRows match_rows(const Table& table, const LabelKey& key, bool strictly, CollectionParts& parts) {
    const std::size_t first_row = key.has_header ? 1 : 0;
    GraphRows rows(parts.size(), -1);
    if (!key.column) {
        std::iota(rows.begin(), rows.end(), first_row);
        return rows;
    }

    std::vector<std::string> unmatched;
    for (std::size_t row = first_row; row < table.rows.size(); ++row) {
        const std::string& id = table.rows[row][*key.column];
        const auto graph = key.finder.find(id);
        const auto error = [&](const Message& cause) { return Error(table.place, table.lines[row], cause); };
        if (!graph && strictly)
            throw error(message("there is no graph with the id %1", in_quotes(id)));
        if (graph == GraphFinder::ambiguous)
            throw error(message("several graphs are called %1", in_quotes(id)));
        if (graph && rows[*graph] >= 0)
            throw error(
                message("graph %1 already has a row, on line %2", in_quotes(id), table.lines[rows[*graph]]));

        if (graph)
            rows[*graph] = static_cast<std::int64_t>(row);
        else
            unmatched.push_back(in_quotes(id));
    }

    report_absent_rows(table, rows, strictly, parts);
    if (!unmatched.empty())
        parts.notes.push_back(
            message("Rows of the table of labels that name no graph: %1.", listed(unmatched)));
    return rows;
}

/// A table that counts from 1 must not shift every label.
void refuse_count_from_one(const Table& table, std::size_t column, const CollectionParts& parts) {
    const auto row_with = [&](std::int64_t id) {
        return std::ranges::find_if(table.rows,
                                    [&](const auto& row) { return parse_integer(row[column]) == id; });
    };
    const auto beyond = row_with(parts.size());
    if (beyond == table.rows.end() || row_with(0) != table.rows.end())
        return;

    std::vector<ImportOptions> answers;
    if (has_row_for_each_graph(table, parts) && std::next(beyond) == table.rows.end())
        answers.push_back({.label_key = std::string(row_key)});
    throw ChoiceNeeded(
        Error(table.place, table.lines[beyond - table.rows.begin()],
              message("there is no graph with the id %1: graphs count from 0, and this table from 1",
                      in_quotes((*beyond)[column]))),
        answers);
}

std::vector<std::string> column_names(const Table& table, const LabelKey& key) {
    const auto& header = table.rows.front();
    const bool has_one_label = header.size() == (key.column ? 2U : 1U);
    std::vector<std::string> names;
    Dictionary taken;
    for (const std::string& title : header) {
        if (key.has_header && !title.empty() && taken.add(title).second)
            names.push_back(title);
        else if (has_one_label && names.size() != key.column)
            names.emplace_back("target");
        else
            names.push_back("column " + std::to_string(names.size() + 1));
    }
    return names;
}

/// The key, as it is written.
void keep_key(const Table& table, std::size_t column, const std::string& name, const GraphRows& rows,
              CollectionParts& parts) {
    if (find_column(parts.graph_columns, name) != nullptr)
        return;

    std::vector<std::string_view> cells(rows.size());
    for (std::size_t graph = 0; graph < rows.size(); ++graph)
        if (rows[graph] >= 0)
            cells[graph] = table.rows[rows[graph]][column];
    parts.graph_columns.push_back(categorical_column(name, cells));
    parts.declared_roles.push_back({Level::graph, name, Role::id, message("the key of the table of labels")});
}

Message key_note(const LabelKey& key, const std::vector<std::string>& names, const CollectionParts& parts) {
    if (!key.column)
        return message("The table of labels is joined by row, in the graphs' order.");
    if (key.finder.is_by_number() || parts.graph_names.empty())
        return message("The table of labels is joined on %1, taken as the graphs' numbers from 0.",
                       in_quotes(names[*key.column]));
    return message("The table of labels is joined on %1.", in_quotes(names[*key.column]));
}

} // namespace

Table parse_label_table(std::string_view text, const std::string& place) {
    return parse_table(text, place, [](Cells cells) {
        return std::ranges::any_of(cells, is_key_name) &&
               std::ranges::count(cells, "") + 1 < std::ssize(cells);
    });
}

void join_label_table(const Table& table, CollectionParts& parts, const ImportOptions& options,
                      TableOrigin origin) {
    const LabelKey key = choose_label_key(table, parts, options.label_key);
    const bool is_numbered = key.finder.is_by_number() || parts.graph_names.empty();
    if (key.column && is_numbered && options.label_key != best_fit_key)
        refuse_count_from_one(table, *key.column, parts);

    const auto names = column_names(table, key);
    if (origin == TableOrigin::user)
        parts.notes.push_back(key_note(key, names, parts));
    const GraphRows rows =
        match_rows(table, key, origin == TableOrigin::format || key.finder.is_by_number(), parts);

    Position position{table.place};
    TextColumns values(position, options, Level::graph);
    for (std::size_t column = 0; column < names.size(); ++column) {
        for (int graph = 0; column != key.column && graph < parts.size(); ++graph) {
            position.line = rows[graph] < 0 ? 0 : table.lines[rows[graph]];
            values.set(names[column], graph, rows[graph] < 0 ? "" : table.rows[rows[graph]][column]);
        }
    }
    const auto columns = values.finish(parts.size(), parts.notes);

    std::erase_if(parts.graph_columns,
                  [&](const Column& old) { return find_column(columns, old.name) != nullptr; });
    parts.graph_columns.insert(parts.graph_columns.begin(), columns.begin(), columns.end());
    if (key.column && origin == TableOrigin::user)
        keep_key(table, *key.column, names[*key.column], rows, parts);

    parts.label_file = table.place;
    parts.target = columns.size() == 1 ? columns.front().name : "";
    if (const Column* named = find_column(columns, "target"))
        parts.target = named->name;
}

} // namespace heatprint
