#include "engine/io/table.h"

#include "engine/support/message.h"
#include "engine/support/text.h"

#include <algorithm>
#include <map>

namespace heatprint {
namespace {

constexpr std::size_t most_integer_classes = 20;

/// RFC 4180, with any line ending. Stops after `most_rows`.
Table split_rows(std::string_view text, const std::string& place, char separator, std::size_t most_rows) {
    Table table{.place = place, .separator = separator};
    std::vector<std::string> row(1);
    std::int64_t line = 1;
    std::int64_t row_line = 1;
    bool quoted = false;
    bool comment = text.starts_with('#');
    for (std::size_t i = 0; i <= text.size() && table.rows.size() < most_rows; ++i) {
        const char c = i < text.size() ? text[i] : '\n';
        const char next = i + 1 < text.size() ? text[i + 1] : '\0';
        if (c == '\r' && next == '\n')
            continue;
        const bool ends_line = c == '\n' || c == '\r';
        line += ends_line ? 1 : 0;
        if (comment && !ends_line)
            continue;
        if (quoted && c == '"' && next == '"') {
            row.back() += text[++i];
        } else if (c == '"' && (quoted || trimmed(row.back()).empty())) {
            quoted = !quoted;
        } else if (quoted || (c != separator && !ends_line)) {
            row.back() += c;
        } else if (!ends_line) {
            row.emplace_back();
        } else {
            for (std::string& cell : row)
                cell = std::string(trimmed(cell));
            if (!std::ranges::all_of(row, &std::string::empty)) {
                table.rows.push_back(row);
                table.lines.push_back(row_line);
            }
            row.assign(1, {});
            row_line = line;
            comment = next == '#';
        }
    }
    if (quoted)
        throw Error(place, row_line, message("a quotation mark is never closed"));
    return table;
}

std::size_t filled_width(const std::vector<std::string>& row) {
    return std::find_if_not(row.rbegin(), row.rend(), std::mem_fn(&std::string::empty)).base() - row.begin();
}

/// The separator that splits most of the first rows. Commas lose a tie: they may be decimal marks.
char find_separator(std::string_view text, const std::string& place) {
    std::pair<std::int64_t, char> best{0, ','};
    for (const char separator : {'\t', ';', ','}) {
        const auto rows = split_rows(text, place, separator, 50).rows;
        const auto count = std::ranges::count_if(rows, [](const auto& row) { return row.size() > 1; });
        if (count > best.first)
            best = {count, separator};
    }
    return best.second;
}

} // namespace

Table parse_table(std::string_view text, const std::string& place) {
    Table table = split_rows(text, place, find_separator(text, place), SIZE_MAX);
    const auto first =
        std::ranges::find_if(table.rows, [](const auto& row) { return filled_width(row) > 1; });
    if (first != table.rows.end()) {
        table.lines.erase(table.lines.begin(), table.lines.begin() + (first - table.rows.begin()));
        table.rows.erase(table.rows.begin(), first);
    }
    const std::size_t width = table.rows.empty() ? 0 : filled_width(table.rows.front());
    for (std::size_t i = 0; i < table.rows.size(); ++i) {
        auto& row = table.rows[i];
        if (filled_width(row) > width || row.size() < width)
            throw Error(place, table.lines[i],
                        message("this row has %1 cells, but the first has %2", row.size(), width));
        row.resize(width);
    }
    return table;
}

bool is_missing_cell(std::string_view cell) {
    if (cell.size() > 4)
        return false;
    const std::string lower = lower_case(cell);
    return lower.empty() || lower == "na" || lower == "n/a" || lower == "#n/a" || lower == "nan" ||
           lower == "null" || lower == "?";
}

Column table_column(const Table& table, std::string name, std::size_t column,
                    const std::vector<std::int64_t>& rows) {
    std::vector<std::string_view> cells(rows.size());
    std::vector<std::string> numbers(rows.size());
    std::int64_t text_row = -1;
    std::int64_t number_count = 0;
    std::int64_t text_count = 0;
    bool whole = true;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] < 0 || is_missing_cell(table.rows[rows[i]][column]))
            continue;
        numbers[i] = cells[i] = table.rows[rows[i]][column];
        if (table.separator != ',')
            std::ranges::replace(numbers[i], ',', '.');
        if (parse_number(numbers[i])) {
            ++number_count;
            whole = whole && parse_integer(numbers[i]);
        } else if (text_count++ == 0) {
            text_row = rows[i];
        }
    }
    // One slip among measurements must not turn each of them into a class.
    if (!whole && text_count > 0 && text_count < number_count)
        throw Error(table.place, table.lines[text_row],
                    message("%1 is not a number, as the rest of column %2 is",
                            in_quotes(table.rows[text_row][column]), in_quotes(name)));
    if (text_count > 0)
        return categorical_column(std::move(name), cells);
    const Column result = categorical_column(std::move(name), {numbers.begin(), numbers.end()});
    return whole && result.categories.size() <= most_integer_classes ? result : as_numbers(result);
}

} // namespace heatprint
