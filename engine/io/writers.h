#pragma once

#include "engine/graph/column.h"
#include "engine/support/grid.h"

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>

namespace heatprint {

/// Throws if there is a file at `path` whose permissions forbid writing. All writers check this.
void refuse_read_only(const std::filesystem::path& path);

/// Writes beside `path` and then renames, so that the file appears whole or not at all.
void write_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// The same, and waits for the disk before it renames, so that the file also outlasts a power cut.
void write_durably(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

/// Throws at once if `path` could not be written, before any long work is spent on it.
void check_writable(const std::filesystem::path& path);

/// The header of a NumPy file of 32-bit floats; the values follow through write_floats.
void write_npy_header(std::ostream& out, const std::vector<std::int64_t>& shape);
void write_floats(std::ostream& out, std::span<const float> values);

/// Quotes where CSV needs it, and keeps spreadsheets from taking text for a formula.
/// Numbers and bare signs are never escaped.
std::string csv_cell(std::string_view text);
void write_csv_row(std::ostream& out, const std::vector<std::string>& cells);
/// A header, and the columns side by side; the shorter end in empty cells.
void write_csv_columns(std::ostream& out, const std::vector<Column>& columns);
void write_csv_rows(std::ostream& out, const Grid<float>& values);

} // namespace heatprint
