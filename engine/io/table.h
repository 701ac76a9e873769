#pragma once

#include "engine/graph/column.h"

#include <cstdint>

namespace heatprint {

/// A table as spreadsheets save it: commas, semicolons or tabs, with or without quotes.
struct Table {
    std::string place;
    char separator = ',';
    std::vector<std::vector<std::string>> rows; ///< All of one width; a header is the first.
    std::vector<std::int64_t> lines;            ///< Where each row begins.
};

/// Skips blank rows, # comments and title lines above the table.
Table parse_table(std::string_view text, const std::string& place);

/// Whether a cell is empty or says "NA", "NaN", "null" or the like.
bool is_missing_cell(std::string_view cell);

/// One column of the table for the given `rows`, where −1 is missing. Text, and whole numbers
/// with at most 20 values, become categories.
Column table_column(const Table& table, std::string name, std::size_t column,
                    const std::vector<std::int64_t>& rows);

} // namespace heatprint
