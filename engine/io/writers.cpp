#include "engine/io/writers.h"

#include "engine/io/output_record.h"
#include "engine/io/partial_output.h"
#include "engine/support/message.h"
#include "engine/support/numbers.h"
#include "engine/support/task.h"
#include "engine/support/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <fstream>

#if __has_include(<unistd.h>)
#include <boost/scope/unique_fd.hpp>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace heatprint {
namespace {

namespace fs = std::filesystem;

static_assert(std::endian::native == std::endian::little, "the binary formats are little-endian");

Error cannot_write(const fs::path& path, int code) {
    return {path.string(), message("cannot write the file (%1)", std::generic_category().message(code))};
}

enum class Ending : std::uint8_t { discard, keep, keep_durably };

/// Returns 0 or the error's number.
int flush_to_disk([[maybe_unused]] const fs::path& path) {
#if __has_include(<unistd.h>)
    const boost::scope::unique_fd file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
    if (!file || (fsync(file.get()) != 0 && errno != EINVAL))
        return errno;
#endif
    return 0;
}

/// Drafts that a crash left, and that nobody has written to for a while.
void remove_old_drafts(const fs::path& path) {
    const std::string prefix = path.filename().string() + ".";
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path.parent_path(), ignored)) {
        const std::string name = entry.path().filename().string();
        if (name.starts_with(prefix) && name.ends_with(".part") &&
            name.find_first_not_of("0123456789abcdef", prefix.size()) == name.size() - 5 &&
            entry.last_write_time(ignored) < fs::file_time_type::clock::now() - std::chrono::minutes(10))
            fs::remove(entry.path(), ignored);
    }
}

/// Fills a draft beside `path`, and lets it take that path's place unless it is to be discarded.
void write_draft(const fs::path& path, const std::function<void(std::ostream&)>& write, Ending ending) {
    if (fs::is_directory(path))
        throw cannot_write(path, EISDIR);
    refuse_read_only(path);

    const fs::path real = fs::weakly_canonical(fs::absolute(path));
    std::ofstream out;
    const PartialOutput draft(real, [&](const fs::path& place) {
        out.open(place, std::ios::binary);
        if (!out)
            throw cannot_write(path, errno);
    });
    std::error_code ignored;
    if (const auto old = fs::status(real, ignored); fs::exists(old))
        fs::permissions(draft.path(), old.permissions() | fs::perms::owner_write, ignored);

    write(out);
    out.close();
    if (!out)
        throw cannot_write(path, errno);
    if (ending == Ending::discard)
        return;

    if (ending == Ending::keep_durably) {
        if (const int code = flush_to_disk(draft.path()); code != 0)
            throw cannot_write(path, code);
        remove_old_drafts(real);
    }
    OutputRecord(real.parent_path()).update(real.filename().string(), draft.path());
    if (const std::error_code error = draft.commit())
        throw cannot_write(path, error.value());
}

/// Signs alone, such as the classes "+" and "+/-", leave a spreadsheet nothing to evaluate.
bool is_like_formula(std::string_view text) {
    const bool has_only_signs = text == "=" || text.find_first_not_of("+-/") == std::string_view::npos;
    return text.find_first_of("=+-@\t\r") == 0 && !has_only_signs && !parse_number(text);
}

std::string cell_of(const Column& column, std::size_t row) {
    if (row >= column.values.size())
        return {};
    if (column.is_categorical())
        return column.text(row);

    // A float has no more digits to give than its own.
    const double value = column.values[row];
    const bool is_float = static_cast<float>(value) == value && value != std::round(value);
    return is_float ? number_text(static_cast<float>(value)) : number_text(value);
}

} // namespace

void refuse_read_only(const fs::path& path) {
    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    if (!fs::is_regular_file(status))
        return;

    // A rename would replace it regardless, and root may write to anything.
    constexpr auto write_bits = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    bool is_read_only = (status.permissions() & write_bits) == fs::perms::none;
#if __has_include(<unistd.h>)
    is_read_only = is_read_only || access(path.c_str(), W_OK) != 0;
#endif
    if (is_read_only)
        throw Error(path.string(), message("this file is read-only; choose another name"));
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    write_draft(path, write, Ending::keep);
}

void write_durably(const fs::path& path, const std::function<void(std::ostream&)>& write) {
    write_draft(path, write, Ending::keep_durably);
}

void check_writable(const fs::path& path) {
    write_draft(path, [](std::ostream&) {}, Ending::discard);
}

void write_npy_header(std::ostream& out, const std::vector<std::int64_t>& shape) {
    std::string header = "{'descr': '<f4', 'fortran_order': False, 'shape': (";
    for (const std::int64_t length : shape)
        header += std::to_string(length) + ", ";
    header += "), }";
    constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
    header.resize((header.size() + 11 + 63) / 64 * 64 - 11, ' '); // The data starts on a 64-byte boundary.
    header += '\n';
    out << magic << static_cast<char>(header.size() % 256) << static_cast<char>(header.size() / 256)
        << header;
}

void write_floats(std::ostream& out, std::span<const float> values) {
    out.write(reinterpret_cast<const char*>(values.data()),
              static_cast<std::streamsize>(values.size_bytes()));
}

std::string csv_cell(std::string_view text) {
    std::string cell = is_like_formula(text) ? "'" : "";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return text.find_first_of(",;\"\n\r") == std::string_view::npos ? cell : '"' + cell + '"';
}

void write_csv_row(std::ostream& out, const std::vector<std::string>& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i)
        out << csv_cell(cells[i]) << (i + 1 < cells.size() ? ',' : '\n');
}

void write_csv_columns(std::ostream& out, const std::vector<Column>& columns) {
    std::vector<std::string> cells;
    std::size_t rows = 0;
    for (const Column& column : columns) {
        cells.push_back(column.name);
        rows = std::max(rows, column.values.size());
    }
    write_csv_row(out, cells);
    for (std::size_t row = 0; row < rows; ++row) {
        std::ranges::transform(columns, cells.begin(),
                               [&](const Column& column) { return cell_of(column, row); });
        write_csv_row(out, cells);
    }
}

void write_csv_rows(std::ostream& out, const Grid<float>& values) {
    const std::int64_t at_once = thread_count() + (1 << 20) / (values.columns() + 1);
    for (std::int64_t first = 0; first < values.rows() && out; first += at_once) {
        std::vector<std::string> lines(std::min(at_once, values.rows() - first));
        parallel_for(std::ssize(lines), {}, {}, [&](std::int64_t row) {
            std::string line;
            std::array<char, 32> digits{};
            for (const float value : values.row(first + row))
                line.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr) += ',';
            line.back() = '\n';
            lines[row] = std::move(line);
        });
        for (const std::string& line : lines)
            out << line;
    }
}

} // namespace heatprint
