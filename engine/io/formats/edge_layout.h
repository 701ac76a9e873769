#pragma once

#include "engine/io/draft.h"
#include "engine/io/rows.h"

namespace heatprint {

/// What the columns of a table of edges are.
struct EdgeLayout {
    static constexpr int absent = -1;

    std::vector<std::string> names; ///< Empty for a column that is not kept.
    Edge ends{0, 1};
    int graph = absent;
    bool has_dictionary = false; ///< NetworkX's "0 1 {'weight': 2}".
};

/// Whether the cells name a source and a target.
bool is_edge_header(Cells cells);
inline bool is_edge_header_row(const std::vector<std::string>& row) {
    return is_edge_header(std::vector<std::string_view>(row.begin(), row.end()));
}

/// From the header, the first rows and the options. Leaves `rows` before the first edge.
EdgeLayout read_edge_layout(Rows& rows, Draft& draft);

} // namespace heatprint
