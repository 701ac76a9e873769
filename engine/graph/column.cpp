#include "engine/graph/column.h"

#include "engine/support/message.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <numeric>
#include <unordered_map>

namespace heatprint {

std::string Column::text(std::size_t row) const {
    const double value = values[row];
    if (std::isnan(value))
        return {};
    if (is_categorical())
        return titles()[static_cast<std::size_t>(value)];
    return value == std::round(value) ? number_text(value) : std::format("{:.4g}", value);
}

Column categorical_column(std::string name, const std::vector<std::string_view>& cells) {
    Column column{.name = std::move(name), .values = std::vector(cells.size(), missing)};
    std::unordered_map<std::string_view, int> seen;
    std::vector<std::string_view> distinct;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (cells[row].empty())
            continue;
        const auto [entry, is_new] = seen.try_emplace(cells[row], std::ssize(distinct));
        if (is_new)
            distinct.push_back(cells[row]);
        column.values[row] = entry->second;
    }

    std::map<std::pair<double, std::string_view>, std::vector<int>> sorted;
    for (int i = 0; i < std::ssize(distinct); ++i) {
        const auto number = parse_number(distinct[i]);
        // Long ids differ in digits that a double drops, so their spelling tells them apart.
        const bool exact = number && std::abs(*number) < max_exact_id;
        sorted[{number.value_or(HUGE_VAL), exact ? std::string_view() : distinct[i]}].push_back(i);
    }
    std::vector<double> code(distinct.size());
    for (const auto& [key, same] : sorted) {
        for (const int i : same)
            code[i] = static_cast<double>(column.categories.size());
        column.categories.emplace_back(distinct[same.front()]);
    }
    for (double& value : column.values)
        if (!std::isnan(value))
            value = code[static_cast<std::size_t>(value)];
    return column;
}

Column counting_column(std::string name, std::int64_t count, std::vector<std::string> names) {
    Column column{std::move(name), std::vector<double>(count), std::move(names)};
    std::iota(column.values.begin(), column.values.end(), 0);
    return column;
}

void append_rows(const Column& more, Column& column) {
    column.name = more.name;
    for (const double value : more.values)
        column.values.push_back(value + static_cast<double>(column.categories.size()));
    column.categories.insert(column.categories.end(), more.titles().begin(), more.titles().end());
}

Column as_categories(const Column& column) {
    if (column.is_categorical())
        return column;
    std::vector<std::string> texts;
    texts.reserve(column.values.size());
    for (const double value : column.values)
        texts.push_back(number_text(value));
    if (column.slip && !column.written.empty())
        for (const std::int64_t row : column.slip->rows)
            texts[row] = column.written[row];
    return categorical_column(column.name, {texts.begin(), texts.end()});
}

Column as_numbers(const Column& column) {
    Column result{.name = column.name, .values = column.values};
    if (!column.is_categorical())
        return result;

    std::vector<std::optional<double>> numbers;
    std::ranges::transform(column.categories, std::back_inserter(numbers), parse_number);
    for (double& value : result.values) {
        if (std::isnan(value))
            continue;

        const auto code = static_cast<std::size_t>(value);
        if (!numbers[code] && column.slip)
            throw slip_error(column);
        if (!numbers[code])
            throw Error(message("column %1 holds %2, which is not a number", in_quotes(column.name),
                                in_quotes(column.categories[code])));
        value = numbers[code].value_or(missing);
    }
    return result;
}

Column with_categories_renamed(const Column& column, const std::vector<std::string>& texts) {
    std::vector<std::string_view> cells(column.values.size());
    for (std::size_t row = 0; row < cells.size(); ++row)
        if (!std::isnan(column.values[row]))
            cells[row] = texts[static_cast<std::size_t>(column.values[row])];

    Column result = categorical_column(column.name, cells);
    result.slip = column.slip;
    result.written = column.written;
    result.is_kind_guessed = column.is_kind_guessed;
    if (!column.meanings.empty())
        for (const std::string& category : result.categories)
            result.meanings.push_back(column.meanings[std::ranges::find(texts, category) - texts.begin()]);
    return result;
}

Error slip_error(const Column& column) {
    const Slip slip = column.slip.value_or(Slip());
    return slip.position.error(message("%1 is not a number, as the rest of column %2 is",
                                       in_quotes(slip.text), in_quotes(column.name)));
}

Column combined_column(std::string name, const std::vector<const Column*>& parts) {
    std::vector<std::string> texts(parts.front()->values.size());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Column part = as_categories(*parts[i]);
        for (std::size_t row = 0; row < texts.size(); ++row)
            texts[row].append(i > 0 ? " / " : "").append(part.text(row));
    }
    return categorical_column(std::move(name), {texts.begin(), texts.end()});
}

const Column* find_column(const std::vector<Column>& columns, std::string_view name) {
    auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end())
        found =
            std::ranges::find(columns, lower_case(name), [](const Column& c) { return lower_case(c.name); });
    return found == columns.end() ? nullptr : &*found;
}

const Column& require_column(const std::vector<Column>& columns, std::string_view name) {
    if (const Column* column = find_column(columns, name))
        return *column;
    std::vector<std::string> names;
    names.reserve(columns.size());
    for (const Column& column : columns)
        names.push_back(in_quotes(column.name));
    throw Error(names.empty() ? message("there is no column %1", in_quotes(name))
                              : message("there is no column %1, only %2", in_quotes(name), listed(names)));
}

} // namespace heatprint
