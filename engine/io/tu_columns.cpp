#include "engine/io/tu_columns.h"

#include "engine/io/rows.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <charconv>

namespace heatprint {
namespace {

std::string_view unquoted(std::string_view cell) {
    return cell.size() > 1 && cell.front() == '"' && cell.back() == '"'
               ? trimmed(cell.substr(1, cell.size() - 2))
               : cell;
}

/// Semicolons or tabs separate where there are any, which leaves commas free to be decimal marks.
std::vector<std::string_view> cells_of(std::string_view line) {
    const auto has = [line](std::string_view part) { return line.find(part) != std::string_view::npos; };
    const char* separator = has(";") ? ";" : has("\t") && !has(",\t") ? "\t" : has(",") ? "," : " ";
    auto cells = split(line, separator);
    if (*separator == ' ')
        std::erase(cells, std::string_view());
    std::ranges::transform(cells, cells.begin(), unquoted);
    return cells;
}

/// Calls `take` on each line, and insists on the right number of them.
void for_each_row(Lines& lines, const TuRows& rows, const std::function<void()>& take) {
    std::int64_t seen = 0;
    for (; lines.next(); ++seen) {
        if (seen == rows.count)
            throw lines.error(message("there are more lines than the %1 %2", rows.count, rows.what));
        take();
    }
    if (seen < rows.count)
        throw lines.error(
            message("the file ends after %1 entries, but there are %2 %3", seen, rows.count, rows.what));
}

} // namespace

void read_integers(const Lines& lines, std::span<std::int64_t> values) {
    // Nearly every line is plain digits, and is read without splitting it.
    const char* at = lines.line().begin();
    const char* const end = lines.line().end();
    std::size_t count = 0;
    for (; count < values.size(); ++count) {
        const auto [next, error] = std::from_chars(at, end, values[count]);
        if (error != std::errc())
            break;
        at = next + (next != end && *next == ',' ? 1 : 0);
        while (at != end && *at == ' ')
            ++at;
    }
    if (count == values.size() && at == end)
        return;

    auto cells = cells_of(lines.line());
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    if (cells.size() != values.size())
        throw lines.error(values.size() == 1
                              ? message("expected one whole number, but found %1", in_quotes(lines.line()))
                              : message("expected two node ids, but found %1", in_quotes(lines.line())));
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const auto value = parse_integer(cells[i]);
        if (!value)
            throw lines.error(message("%1 is not a whole number", in_quotes(cells[i])));
        values[i] = *value;
    }
}

Column read_tu_labels(Lines lines, std::string name, const TuRows& rows) {
    std::vector<std::string_view> cells;
    cells.reserve(rows.count);
    for_each_row(lines, rows, [&] {
        std::string_view cell = lines.line();
        while (cell.ends_with(',') || cell.ends_with(';'))
            cell.remove_suffix(1);
        cell = unquoted(cell);
        cells.push_back(cell.size() > 1 || cell == "?" ? (is_missing_cell(cell) ? std::string_view() : cell)
                                                       : cell);
    });
    return categorical_column(std::move(name), cells);
}

std::vector<Column> read_tu_attributes(Lines lines, const TuRows& rows) {
    std::vector<Column> columns;
    for_each_row(lines, rows, [&] {
        const auto cells = cells_of(lines.line());
        for (const bool first_line = columns.empty(); first_line && columns.size() < cells.size();)
            columns.push_back({.name = "attribute " + std::to_string(columns.size() + 1)});
        if (cells.size() != columns.size())
            throw lines.error(
                message("this line has %1 values, but the first has %2", cells.size(), columns.size()));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            const auto value = parse_decimal(cells[i]);
            if (!value && !is_missing_cell(cells[i]))
                throw lines.error(message("%1 is not a number", in_quotes(cells[i])));
            columns[i].values.push_back(value.value_or(missing));
        }
    });
    return columns;
}

} // namespace heatprint
