#pragma once

#include "engine/io/text_columns.h"

namespace heatprint {

/// Any text can name a node, so slips in a list of numbered nodes would pass for further nodes. This
/// refuses those that spreadsheets and data frames make.
class IdSpelling {
public:
    /// `position` follows the reader.
    explicit IdSpelling(const Position& position) : position_(position) {}

    /// Neither end may be empty.
    void check(std::string_view from, std::string_view to);
    void finish() const;

private:
    void check_format(std::string_view id);

    const Position& position_;
    std::int64_t numbered_rows_ = 0;
    std::int64_t named_rows_ = 0;
    std::int64_t wordy_line_ = 0; ///< The last where neither end is a number.
    std::int64_t gap_line_ = 0;   ///< The first with a mark for a missing value.
    bool has_plain_id_ = false;
    std::string formatted_id_;
};

} // namespace heatprint
