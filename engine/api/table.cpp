#include "engine/api/table.h"

#include "engine/io/writers.h"

#include <algorithm>

namespace heatprint::api {

const Column& Table::operator[](const std::string& name) const {
    const auto found = std::ranges::find(columns, name, &Column::name);
    if (found == columns.end())
        throw Error(message("there is no column %1", in_quotes(name)));
    return *found;
}

void Table::save(const std::filesystem::path& path) const {
    write_file(path, [this](std::ostream& out) { write(out); });
}

void Table::write(std::ostream& out) const {
    std::vector<heatprint::Column> plain;
    plain.reserve(columns.size());
    for (const Column& column : columns)
        plain.push_back({column.name, column.values, column.categories});
    write_csv_columns(out, plain);
}

} // namespace heatprint::api
