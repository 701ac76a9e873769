#include "engine/io/label_key.h"

#include "engine/io/file_format.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace heatprint {
namespace {

/// So many rows tell what a column holds.
constexpr std::size_t sample_rows = 2000;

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

/// How well a column names graphs.
struct Fit {
    std::size_t column = 0;
    std::size_t graphs = 0;  ///< The different ones that its cells name.
    bool has_names = false;  ///< Some do so by more than a number.
    bool is_in_order = true; ///< Each row names a later graph than the row before.
};

bool has_title(const Table& table, std::size_t column, const GraphFinder& finder) {
    const std::string& top = table.rows.front()[column];
    return !finder.find(top) && !parse_integer(top);
}

Fit fit_of(const Table& table, std::size_t column, const GraphFinder& finder) {
    Fit fit{column};
    std::set<int> found;
    for (std::size_t row = 0; row < std::min(table.rows.size(), sample_rows); ++row) {
        const std::string& cell = table.rows[row][column];
        const auto graph = finder.find(cell);
        if (!graph)
            continue;

        fit.has_names = fit.has_names || !parse_integer(cell);
        fit.is_in_order = fit.is_in_order && (found.empty() || *graph > *found.rbegin());
        found.insert(*graph);
    }
    fit.graphs = found.size();
    return fit;
}

/// The columns that name any graph: first those called "id" or the like, then those that name more.
std::vector<Fit> fitting_columns(const Table& table, const GraphFinder& finder) {
    std::vector<Fit> fits;
    for (std::size_t column = 0; column < table.rows.front().size(); ++column)
        if (const Fit fit = fit_of(table, column, finder); fit.graphs > 0)
            fits.push_back(fit);
    std::ranges::stable_sort(fits, std::greater(), [&](const Fit& fit) {
        return std::pair(is_key_name(table.rows.front()[fit.column]), fit.graphs);
    });
    return fits;
}

bool is_title_of_numbers(const std::string& title) {
    constexpr std::array titles{"",       "unnamed0", "i",      "no",      "nr",
                                "number", "key",      "sample", "network", "molecule"};
    const std::string plain = plain_name(title);
    return is_id_name(title) || std::ranges::find(titles, plain) != titles.end() ||
           (plain.starts_with("graph") && !is_target_name(title));
}

/// Numbers so far apart, such as those of patients' records, do not fit by chance.
bool has_scattered_names(const CollectionParts& parts) {
    std::vector<double> numbers;
    numbers.reserve(parts.graph_names.size());
    for (const std::string& name : parts.graph_names)
        numbers.push_back(parse_number(loose_key(name)).value_or(missing));
    return range_of(numbers).high > 10.0 * parts.size() + 100;
}

bool is_credible(const Fit& fit, const Table& table, const GraphFinder& finder,
                 const CollectionParts& parts) {
    if (fit.has_names)
        return true;
    if (has_title(table, fit.column, finder) ? is_title_of_numbers(table.rows.front()[fit.column])
                                             : fit.column == 0)
        return true;

    const std::size_t rows = std::min(table.rows.size(), sample_rows) - 1;
    const bool names_most = 2 * fit.graphs > std::min<std::size_t>(rows, parts.size());
    const bool follows_rows =
        fit.is_in_order && fit.graphs >= rows && (fit.column == 0 || has_row_for_each_graph(table, parts));
    return follows_rows || (names_most && !finder.is_by_number() && has_scattered_names(parts));
}

/// Nothing if the first row could be either a header or a graph's.
std::optional<bool> shows_header(const Table& table) {
    const auto& top = table.rows.front();
    const auto& bottom = table.rows.back();
    bool has_numbers = false;
    for (std::size_t column = 0; column < top.size(); ++column) {
        const bool is_text = !parse_decimal(top[column]) && !is_missing_cell(top[column]);
        const auto repeats_top = [&](const auto& row) { return row[column] == top[column]; };
        const bool is_title = (is_key_name(top[column]) || is_target_name(top[column])) &&
                              std::ranges::count_if(table.rows, repeats_top) == 1;
        if (is_title || (is_text && parse_decimal(bottom[column])))
            return true;
        has_numbers = has_numbers || parse_decimal(top[column]);
    }
    return has_numbers ? std::optional(false) : std::nullopt;
}

bool has_header_above_graphs(const Table& table, const CollectionParts& parts) {
    return shows_header(table).value_or(std::ssize(table.rows) > parts.size());
}

LabelKey key_in(std::size_t column, const Table& table, GraphFinder finder) {
    const bool has_header = has_title(table, column, finder);
    return {column, has_header, std::move(finder)};
}

LabelKey by_row(const Table& table, const CollectionParts& parts) {
    const bool has_header = has_header_above_graphs(table, parts);
    if (!has_row_for_each_graph(table, parts))
        throw ChoiceNeeded(
            Error(table.place, message("it has %1 rows for %2 graphs, so it cannot be joined by row",
                                       table.rows.size() - (has_header ? 1 : 0), parts.size())));
    return {std::nullopt, has_header, GraphFinder(CollectionParts(), true)};
}

LabelKey by_column(const Table& table, const CollectionParts& parts, const std::string& wanted) {
    const auto& header = table.rows.front();
    const auto named = std::ranges::find(header, lower_case(wanted), lower_case);
    const std::int64_t column =
        named != header.end() ? named - header.begin() : parse_integer(wanted).value_or(0) - 1;
    if (column < 0 || column >= std::ssize(header))
        throw ChoiceNeeded(
            Error(table.place, message("there is no column %1, only %2", in_quotes(wanted), listed(header))));

    GraphFinder finder(parts, false);
    if (fit_of(table, column, finder).graphs == 0)
        finder = GraphFinder(parts, true);
    return key_in(column, table, std::move(finder));
}

ChoiceNeeded key_question(const Table& table, const CollectionParts& parts,
                          std::optional<std::size_t> fitting) {
    std::vector<ImportOptions> answers;
    if (has_row_for_each_graph(table, parts))
        answers.push_back({.label_key = std::string(row_key)});
    if (!fitting)
        return ChoiceNeeded(
            Error(table.place, message("no column names the graphs; say if the rows are in the "
                                       "graphs' order")),
            answers);

    const std::string& top = table.rows.front()[*fitting];
    const bool is_usable_title = !parse_number(top) && top != row_key && top != best_fit_key && !top.empty();
    const std::string column = is_usable_title ? top : std::to_string(*fitting + 1);
    answers.push_back({.label_key = column});
    return ChoiceNeeded(
        Error(table.place, message("no column names the graphs, and the numbers in column %1 may fit "
                                   "them by chance; say how rows belong to graphs",
                                   in_quotes(column))),
        answers);
}

} // namespace

GraphFinder::GraphFinder(const CollectionParts& parts, bool by_number)
    : exact_(parts.size()), is_by_number_(by_number) {
    const auto add = [](Index& index, const std::string& key, int graph) {
        if (const auto [entry, is_new] = index.try_emplace(key, graph); !is_new)
            entry->second = ambiguous;
    };
    for (int graph = 0; graph < parts.size(); ++graph) {
        const std::string name = by_number ? std::to_string(graph) : parts.graph_name(graph);
        add(exact_, name, graph);
        if (!by_number && !parts.graph_names.empty())
            add(loose_, loose_key(name), graph);
    }
}

std::optional<int> GraphFinder::find(const std::string& id) const {
    const auto look_up = [](const Index& index, const std::string& key) {
        const auto found = index.find(key);
        return found == index.end() ? std::nullopt : std::optional(found->second);
    };
    if (const auto graph = look_up(exact_, id))
        return graph;
    if (const auto graph = look_up(exact_, has_graph_extension(id) ? id.substr(0, id.rfind('.')) : id))
        return graph;
    return look_up(loose_.empty() ? exact_ : loose_, loose_key(id));
}

bool has_row_for_each_graph(const Table& table, const CollectionParts& parts) {
    return std::ssize(table.rows) == parts.size() + (has_header_above_graphs(table, parts) ? 1 : 0);
}

LabelKey choose_label_key(const Table& table, const CollectionParts& parts, const std::string& wanted) {
    if (wanted == row_key && !table.rows.empty())
        return by_row(table, parts);
    if (table.rows.empty() || table.rows.front().size() < 2) {
        const Error error(table.place, 1, message("expected a column of graph ids and a column of labels"));
        if (!table.rows.empty() && has_row_for_each_graph(table, parts))
            throw ChoiceNeeded(error, {{.label_key = std::string(row_key)}});
        throw Error(error);
    }
    if (!wanted.empty() && wanted != best_fit_key)
        return by_column(table, parts, wanted);

    std::optional<std::size_t> doubtful;
    for (const bool by_number : {false, true}) {
        GraphFinder finder(parts, by_number);
        for (const Fit& fit : fitting_columns(table, finder)) {
            if (wanted == best_fit_key || is_credible(fit, table, finder, parts))
                return key_in(fit.column, table, std::move(finder));
            if (!doubtful && 2 * fit.graphs >= std::min(table.rows.size() - 1, sample_rows))
                doubtful = fit.column;
        }
    }
    if (doubtful || has_row_for_each_graph(table, parts))
        throw key_question(table, parts, doubtful);

    const std::size_t row = std::min<std::size_t>(1, table.rows.size() - 1);
    throw Error(
        table.place, table.lines[row],
        message("no column names the graphs: there is no graph with the id %1, and the first is called %2",
                in_quotes(table.rows[row].front()), in_quotes(parts.graph_name(0))));
}

} // namespace heatprint
