#pragma once

#include "engine/io/rows.h"

namespace heatprint {

/// A small table, whole in memory.
struct Table {
    std::string place;
    std::vector<std::vector<std::string>> rows; ///< All of one width; a header is the first.
    std::vector<std::int64_t> lines;            ///< Where each row begins.
};

/// `is_header` is as for Rows.
Table parse_table(std::string_view text, const std::string& place,
                  const std::function<bool(Cells)>& is_header = {});

} // namespace heatprint
