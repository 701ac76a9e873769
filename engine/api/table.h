#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace heatprint::api {

/// A value for each row: a number, or a position among the categories. NaN is a gap.
struct Column {
    std::string name;
    std::vector<double> values;
    std::vector<std::string> categories; ///< Empty for numbers.
};

struct Table {
    std::vector<Column> columns;

    /// Throws if there is no such column.
    [[nodiscard]] const Column& operator[](const std::string& name) const;

    /// As CSV with a header. The file appears whole or not at all.
    void save(const std::filesystem::path& path) const;
    void write(std::ostream& out) const;
};

} // namespace heatprint::api
