#include "engine/io/table.h"

namespace heatprint {

Table parse_table(std::string_view text, const std::string& place,
                  const std::function<bool(Cells)>& is_header) {
    Table table{.place = place};
    std::size_t width = 0;
    for (Rows rows(text, place, is_header); rows.next();) {
        // Without a header, the first row may lack its last values.
        width = table.rows.empty()
                    ? std::max(rows.filled_width(), std::min<std::size_t>(rows.cells().size(), 2))
                    : width;
        const Cells cells = rows.cells(width);
        table.rows.emplace_back(cells.begin(), cells.end());
        table.lines.push_back(rows.line());
    }
    return table;
}

} // namespace heatprint
