#pragma once

#include "engine/graph/position.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatprint {

/// Whole numbers from here on may differ in digits that a double drops.
constexpr double max_exact_id = 1e15;

/// The first text in a column that is otherwise numbers.
struct Slip {
    std::string text;
    Position position;
    std::vector<std::int64_t> rows; ///< In a numeric column, all rows that hold text.
};

/// One value for each graph, node or edge: a number, or the index of a category. NaN is missing.
struct Column {
    std::string name;
    std::vector<double> values;
    /// As the file spells them, numbers in ascending order before text. Empty for a numeric column.
    std::vector<std::string> categories;
    /// What the categories mean, where the file has a legend: "C" for node label 0.
    std::vector<std::string> meanings;

    /// Why the file's values cannot be trusted, with file and line. Only using the column fails on it.
    Message fault;
    std::optional<Slip> slip;
    /// The file does not say whether these are categories: they were told from the cells alone.
    bool is_kind_guessed = false;
    /// For a graph column, each cell as the file writes it. Empty where the values say the same.
    std::vector<std::string> written;

    void require_sound() const {
        if (!fault.empty())
            throw Error(fault);
    }
    [[nodiscard]] bool is_categorical() const { return !categories.empty(); }
    [[nodiscard]] const std::vector<std::string>& titles() const {
        return meanings.empty() ? categories : meanings;
    }
    /// The value for people to read; empty if it is missing.
    [[nodiscard]] std::string text(std::size_t row) const;
};

/// Empty cells are missing. Spellings of one number, such as 1 and 1.0, are one category.
Column categorical_column(std::string name, const std::vector<std::string_view>& cells);
/// The `names`, or without any 0 … count − 1.
Column counting_column(std::string name, std::int64_t count, std::vector<std::string> names = {});
/// Adds the rows of `more` below those of `column`, which takes its name.
void append_rows(const Column& more, Column& column);

/// The same values as categories, or as numbers. Throws if a category is not a number.
Column as_categories(const Column& column);
Column as_numbers(const Column& column);

/// The column with one new text for each category. Equal texts merge, and an empty one is a gap.
Column with_categories_renamed(const Column& column, const std::vector<std::string>& texts);

/// Says where the column's slip is. It must have one.
Error slip_error(const Column& column);

/// A category for each combination of values, titled like "C / 2".
Column combined_column(std::string name, const std::vector<const Column*>& parts);

/// Null if there is no such column. An exact match wins over one in other letter case.
const Column* find_column(const std::vector<Column>& columns, std::string_view name);
/// Throws, naming the columns that exist, if there is no such column.
const Column& require_column(const std::vector<Column>& columns, std::string_view name);

} // namespace heatprint
