#pragma once

#include "engine/graph/column_names.h"
#include "engine/support/message.h"

#include <deque>
#include <optional>
#include <span>

namespace heatprint {

using Cells = std::span<const std::string_view>;

/// Walks over the rows of a table as spreadsheets and scripts save it: separated by commas,
/// semicolons, tabs, bars or blanks, with or without quotes, with any line ending. Blank rows and
/// comments are skipped.
class Rows {
public:
    /// `is_header` recognises a header for sure, so that anything above it is a title.
    Rows(std::string_view text, std::string place, const std::function<bool(Cells)>& is_header = {});

    bool next();
    /// Valid until the next call of next(), and only on this object.
    [[nodiscard]] Cells cells() const { return cells_; }
    /// The cells, which must be `width` apart from empty ones at the end.
    Cells cells(std::size_t width);
    [[nodiscard]] std::size_t filled_width() const;
    /// Up to `count` of the rows to come, without moving.
    [[nodiscard]] std::vector<std::vector<std::string>> peek(std::size_t count) const;

    [[nodiscard]] std::int64_t line() const { return row_line_; }
    [[nodiscard]] const std::string& place() const { return place_; }
    [[nodiscard]] char separator() const { return separator_; }
    [[nodiscard]] int skipped_titles() const { return skipped_titles_; }
    [[nodiscard]] Error error(const Message& cause) const { return {place_, row_line_, cause}; }

private:
    void find_separator();
    void skip_titles(const std::function<bool(Cells)>& is_header);
    void split_row();
    std::string_view take_quoted();
    void end_line();
    [[nodiscard]] bool at_comment() const;

    std::string_view rest_;
    std::string place_;
    char separator_ = ',';
    std::int64_t line_ = 1;
    std::int64_t row_line_ = 1;
    std::size_t last_width_ = 0;
    int skipped_titles_ = 0;
    std::vector<std::string_view> cells_;
    std::deque<std::string> unescaped_;
};

/// Whether a cell is empty or says "NA", "NaN", "null" or the like.
bool is_missing_cell(std::string_view cell);
/// With a decimal point or comma, and with thousands grouped in a way that cannot be mistaken.
std::optional<double> parse_decimal(std::string_view cell);

} // namespace heatprint
