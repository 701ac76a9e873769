#include "engine/graph/filter.h"

#include "engine/support/message.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

using RowTest = std::function<bool(int)>;

/// Which orders of a cell against the wanted value pass.
struct Comparison {
    bool less = false;
    bool equal = true;
    bool greater = false;

    template <class T>
    bool operator()(const T& cell, const T& wanted) const {
        return (less && cell < wanted) || (equal && cell == wanted) || (greater && cell > wanted);
    }
};

RowTest compare(const Column& column, Comparison passes, std::string_view wanted) {
    const auto number = parse_number(wanted);
    if (!column.is_categorical())
        return [&column, passes, value = number.value_or(missing)](int row) {
            return passes(column.values[row], value);
        };
    std::vector<char> accepted;
    for (const std::string& title : column.titles()) {
        const auto own = parse_number(title);
        accepted.push_back(static_cast<char>(own && number ? passes(*own, *number)
                                                           : passes(lower_case(title), lower_case(wanted))));
    }
    return [&column, accepted](int row) {
        return !std::isnan(column.values[row]) && accepted[static_cast<std::size_t>(column.values[row])] != 0;
    };
}

RowTest parse_condition(std::span<const Column* const> columns, std::string_view text,
                        const std::vector<std::string>& names) {
    constexpr std::string_view symbols = "=!<>";
    const std::size_t begin = text.find_first_of(symbols);
    if (begin == std::string_view::npos) {
        std::vector<RowTest> tests;
        if (!names.empty())
            tests.emplace_back([&names, part = lower_case(text)](int row) {
                return lower_case(names[row]).find(part) != std::string::npos;
            });
        for (const Column* column : columns)
            tests.push_back(compare(*column, {}, text));
        return [tests](int row) {
            return std::ranges::any_of(tests, [row](const RowTest& test) { return test(row); });
        };
    }
    const std::size_t end = std::min(text.find_first_not_of(symbols, begin), text.size());
    const auto has = [&](char symbol) {
        return text.substr(begin, end - begin).find(symbol) != std::string_view::npos;
    };
    const std::string_view name = trimmed(text.substr(0, begin));
    const std::string_view wanted = trimmed(text.substr(end));
    const auto column =
        std::ranges::find(columns, lower_case(name), [](const Column* c) { return lower_case(c->name); });
    if (column == columns.end())
        throw Error(message("there is no column %1", in_quotes(name)));
    if (!(*column)->is_categorical() && !parse_number(wanted))
        throw Error(message("%1 is not a number", in_quotes(wanted)));
    return compare(**column,
                   has('!') ? Comparison{true, false, true} : Comparison{has('<'), has('='), has('>')},
                   wanted);
}

} // namespace

std::vector<int> filter_rows(std::span<const Column* const> columns, std::string_view query,
                             const std::vector<std::string>& names) {
    auto rows = indices(std::ssize(columns.front()->values));
    for (const std::string_view condition : split(query, ",&"))
        if (!condition.empty())
            std::erase_if(rows, std::not_fn(parse_condition(columns, condition, names)));
    return rows;
}

} // namespace heatprint
