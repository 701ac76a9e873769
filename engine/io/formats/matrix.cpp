// An adjacency matrix as a table, with or without names along its top and side.
#include "engine/io/file_format.h"
#include "engine/io/formats/adjacency.h"
#include "engine/io/formats/edge_layout.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace heatprint {
namespace {

/// Up to this width, a square of numbers may as well be a few edges with their attributes.
constexpr std::size_t widest_edge_table = 5;

std::optional<double> entry_of(std::string_view cell) {
    if (cell.empty())
        return 0;
    return is_missing_cell(cell) || plain_name(cell) == "inf" ? HUGE_VAL : parse_decimal(cell);
}

bool is_numeric(const std::string& cell) {
    return entry_of(cell).has_value();
}

enum class Verdict : std::uint8_t { edges, matrix, either };

Verdict judge_small_square(const std::vector<std::vector<std::string>>& rows) {
    const auto at = [&](std::size_t i, std::size_t j) { return entry_of(rows[i][j]).value_or(0); };
    bool is_symmetric = true;
    bool is_binary = true;
    bool has_even_diagonal = at(0, 0) == 0 || at(0, 0) == 1;
    bool has_ids = true;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        has_even_diagonal = has_even_diagonal && at(i, i) == at(0, 0);
        for (std::size_t j = 0; j < rows.size(); ++j) {
            is_symmetric = is_symmetric && at(i, j) == at(j, i);
            is_binary = is_binary && (at(i, j) == 0 || at(i, j) == 1);
            has_ids = has_ids && (j > 1 || at(i, j) == std::round(at(i, j)));
        }
    }
    if (!has_ids || is_binary || (is_symmetric && has_even_diagonal))
        return Verdict::matrix;
    return rows.size() == 3 && !(has_even_diagonal && at(0, 0) == 0) ? Verdict::edges : Verdict::either;
}

Verdict judge(const Rows& table) {
    const auto rows = table.peek(widest_edge_table + 2);
    if (rows.size() < 2 || is_edge_header_row(rows.front()))
        return Verdict::edges;
    const std::size_t width =
        rows.back().size() - (rows.back().back().empty() && rows.front().back().empty() ? 1 : 0);
    const auto is_body = [&](const auto& row) {
        return row.size() >= width && std::all_of(row.begin() + 1, row.end(), is_numeric);
    };
    if (width < 3)
        return Verdict::edges;
    // Names along the top that come again down the side.
    const auto& top = rows.front();
    const std::size_t corner = top.size() < width ? 0 : 1;
    const auto recurs = [&](std::size_t i) {
        return lower_case(top[corner + i]) == lower_case(rows[1 + i][0]);
    };
    const bool has_numbers = std::all_of(rows.begin() + 1, rows.end(), is_body);
    if (rows.size() > 2 && rows.size() <= width && top.size() > corner + 1 && recurs(0) && recurs(1) &&
        (corner == 0 || top[0].empty() || (has_numbers && !is_numeric(top[2]) && !is_numeric(top[0]))))
        return Verdict::matrix;
    if (!has_numbers)
        return Verdict::edges;
    if (width > widest_edge_table) {
        const auto names_an_end = [](const std::string& cell) {
            return plain_name(cell) == "node1" || plain_name(cell) == "u";
        };
        return std::ranges::any_of(top, names_an_end) ? Verdict::edges : Verdict::matrix;
    }
    const auto body = std::span(rows).subspan(rows.size() == width + 1 && !is_numeric(top[0]) ? 1 : 0);
    if (body.size() != width ||
        !std::ranges::all_of(body, [&](const auto& row) { return is_body(row) && is_numeric(row[0]); }))
        return Verdict::edges;
    const Verdict verdict = judge_small_square({body.begin(), body.end()});
    return body.size() < rows.size() && verdict == Verdict::either ? Verdict::edges : verdict;
}

void read_matrix(std::string_view text, Draft& draft) {
    Rows rows(text, draft.position.place);
    if (draft.options.format.empty() && judge(rows) == Verdict::either)
        throw ChoiceNeeded(
            Error(draft.position.place, 1,
                  message("this square of numbers could be an adjacency matrix or a list of edges; "
                          "say which")),
            {{.format = "matrix"}, {.format = "edges"}});
    std::size_t height = 0;
    std::size_t width = 0;
    for (Rows counting = rows; counting.next(); ++height)
        width = std::max(width, counting.filled_width());
    const auto top = rows.peek(2);
    if (top.empty())
        return;
    const bool has_text_above =
        top[0][0].empty()
            ? top.size() > 1 && top[0].size() > 1 && (top[0][1] == top[1][0] || !is_numeric(top[0][1]))
            : !std::all_of(top[0].begin() + 1, top[0].end(), is_numeric) || top[0].size() < top.back().size();
    const bool has_top = has_text_above || height == width + 1;
    const std::size_t size = height - (has_top ? 1 : 0);
    const bool has_side = width == size + 1 && (has_top || !is_numeric(top[0][0]));
    if (size != width && !has_side)
        throw ChoiceNeeded(
            Error(draft.position.place,
                  message("a matrix must be square, and this has %1 rows of %2 cells; is it cut short, or "
                          "a table of edges?",
                          height, width)),
            {{.format = "edges"}});

    draft.begin_graph();
    if (has_top)
        rows.next();
    const std::span<const std::string> names =
        has_top ? std::span(top[0]).subspan(has_side && top[0].size() > size ? 1 : 0)
                : std::span<const std::string>();
    if (has_top && names.size() < size)
        throw rows.error(message("this row names %1 columns, and the matrix has %2", names.size(), size));
    std::vector<double> entries;
    std::vector<std::int64_t> lines;
    int first = 0;
    while (rows.next()) {
        const std::size_t row = lines.size();
        const Cells cells = rows.cells(width);
        draft.position.line = lines.emplace_back(rows.line());
        if (has_side && row < names.size() && plain_name(names[row]) != plain_name(cells[0]) &&
            !plain_name(names[row]).ends_with(plain_name(cells[0])))
            throw rows.error(message("this row is called %1, but the column in its place %2",
                                     in_quotes(cells[0]), in_quotes(names[row])));
        first = (has_side             ? draft.new_node(cells[0])
                 : row < names.size() ? draft.new_node(names[row])
                                      : draft.node(std::to_string(row))) -
                static_cast<int>(row);
        for (const std::string_view cell : cells.last(size)) {
            const auto entry = entry_of(cell);
            if (!entry)
                throw rows.error(message("%1 is not a number", in_quotes(cell)));
            entries.push_back(*entry);
        }
    }
    add_matrix(
        draft, first, static_cast<int>(size), [&](int i, int j) { return entries[i * size + j]; },
        [&](int row) { return lines[row]; });
}

} // namespace

void add_matrix(Draft& draft, int first, int size, const std::function<double(int, int)>& entry,
                const std::function<std::int64_t(int)>& line_of) {
    for (int i = 0; i < size; ++i) {
        draft.position.line = line_of ? line_of(i) : 0;
        for (int j = 0; j < size; ++j)
            // The diagonal goes whatever it holds; Fisher's transform leaves it infinite.
            if (const double value = entry(i, j); value != 0 && (j >= i || value != entry(j, i)))
                draft.add_edge(first + i, first + j, i == j ? 1 : value);
    }
}

FileFormat matrix_format() {
    return {"matrix",
            {},
            [](std::string_view text) { return judge(Rows(text, {})) != Verdict::edges; },
            read_matrix};
}

} // namespace heatprint
