#pragma once

#include "engine/graph/column.h"
#include "engine/graph/import_options.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <deque>
#include <map>
#include <optional>

namespace heatprint {

/// Numbers distinct texts in the order in which they are first seen.
class Dictionary {
public:
    /// Returns the text's number, and whether it is new.
    std::pair<int, bool> add(std::string_view text);
    /// −1 if it is absent.
    [[nodiscard]] int find(std::string_view text) const;
    [[nodiscard]] const std::deque<std::string>& texts() const { return texts_; }
    [[nodiscard]] int size() const { return static_cast<int>(texts_.size()); }

private:
    std::deque<std::string> texts_;
    boost::unordered_flat_map<std::string_view, int> numbers_;
    /// Short texts, such as most ids, are their own keys, which spares a look at the text.
    boost::unordered_flat_map<std::uint64_t, int> short_numbers_;
};

/// What a format says about a value.
enum class Declared : std::uint8_t { nothing, number, text };

/// Collects values of any kind by column and row, and decides each column's kind at the end:
/// text, and whole numbers with at most 20 values, are categories.
class TextColumns {
public:
    static constexpr int max_columns = 5000;

    /// `position` is where the values to come are read.
    TextColumns(const Position& position, const ImportOptions& options, Level level)
        : position_(position), options_(options), keeps_cells_(level == Level::graph) {}

    /// Makes the column if need be.
    int column(std::string_view name, Declared declared = Declared::nothing);
    void set(int column, std::int64_t row, std::string_view text);
    void set(int column, std::int64_t row, double number);
    void set(std::string_view name, std::int64_t row, std::string_view text) { set(column(name), row, text); }
    /// For each column that has one, where its first negative or infinite number was, or its first text.
    [[nodiscard]] std::map<std::string, Position> first_unusable() const;
    /// Columns without any value are left out.
    [[nodiscard]] std::vector<Column> finish(std::int64_t rows, std::vector<Message>& notes) const;

private:
    struct Gathered {
        Declared declared;
        /// Fractions as they are; anything else, whose spelling may matter, as a number in `texts`.
        std::vector<double> values;
        std::vector<int> codes;
        Dictionary texts;
        std::optional<Position> first_text;
        std::optional<Position> first_negative;
        std::optional<Position> first_comma;
        /// The rows that say NA, with its spelling.
        std::vector<std::pair<std::int64_t, std::string_view>> na_cells;
        std::vector<std::string> written;
    };

    /// Counts cells about to be allocated, and refuses a file that leaves nearly all of them empty.
    void hold_cells(std::int64_t count);
    void make_room(Gathered& gathered, std::int64_t row);
    void set_cell(int column, std::int64_t row, std::string_view text);
    [[nodiscard]] Column finish(const std::string& name, const Gathered& gathered, std::int64_t rows,
                                std::vector<Message>& notes) const;
    [[nodiscard]] Column categories_of(const std::string& name, const Gathered& gathered, std::int64_t rows,
                                       bool has_text, std::vector<Message>& notes) const;

    const Position& position_;
    const ImportOptions& options_;
    bool keeps_cells_; ///< Results hand graph columns back, and must do so unchanged.
    Dictionary names_;
    std::deque<Gathered> columns_;
    std::int64_t cells_set_ = 0;
    std::int64_t cells_held_ = 0;
};

} // namespace heatprint
