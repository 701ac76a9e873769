// Matrix Market, in coordinate or array form. It opens as a pattern unless weights are asked for.
#include "engine/io/file_format.h"
#include "engine/io/formats/words.h"

#include <cmath>

namespace heatprint {
namespace {

bool is_matrix_market(std::string_view text) {
    const std::string start = lower_case(trimmed(text.substr(0, 40)));
    return start.starts_with("%%matrixmarket") || start.starts_with("%matrixmarket");
}

bool next_entry(Lines& lines) {
    while (lines.next())
        if (!lines.line().starts_with('%'))
            return true;
    return false;
}

void read_matrix_market(std::string_view text, Draft& draft) {
    Lines lines(text, draft.position.place);
    if (!lines.next() || !is_matrix_market(lines.line()))
        throw lines.error(message("expected the banner %1", "%%MatrixMarket"));
    const std::string banner = lower_case(lines.line());
    const auto says = [&](const char* word) { return banner.find(word) != std::string::npos; };
    const bool is_array = says("array");
    const bool is_pattern = says("pattern") && !is_array;
    const bool is_complex = says("complex");
    const int below_diagonal = says("skew") ? 1 : says("symmetric") || says("hermitian") ? 0 : -1;
    if (!next_entry(lines))
        throw lines.error(message("the file ends before the matrix's size"));

    Words sizes(lines);
    draft.position.line = lines.number();
    const std::int64_t size = sizes.integer(0, INT32_MAX);
    if (const std::int64_t columns = sizes.integer(0, INT32_MAX); columns != size)
        throw lines.error(message("a graph's matrix must be square, and this is %1 × %2", size, columns));
    const std::int64_t entries = !is_array            ? sizes.integer(0, INT64_MAX)
                                 : below_diagonal < 0 ? size * size
                                                      : size * (size + 1 - 2 * below_diagonal) / 2;
    if (entries > std::ssize(text))
        throw lines.error(message("it claims %1 entries, more than the file could hold", entries));
    draft.uses_weights_unasked = false;
    draft.begin_graph();
    const int first = draft.add_nodes(size);

    // An array runs down its columns, from the diagonal if it is symmetric.
    std::int64_t row = std::max(0, below_diagonal) - 1;
    std::int64_t column = 0;
    for (std::int64_t entry = 0; entry < entries; ++entry) {
        if (!next_entry(lines))
            throw lines.error(message("the file ends after %1 of its %2 entries", entry, entries));
        draft.position.line = lines.number();
        Words words(lines);
        if (!is_array) {
            row = words.integer(1, size) - 1;
            column = words.integer(1, size) - 1;
        } else if (++row == size) {
            ++column;
            row = below_diagonal < 0 ? 0 : column + below_diagonal;
        }
        double value = is_pattern ? 1 : words.number();
        value = is_complex ? std::hypot(value, words.number()) : value;
        if (is_pattern)
            draft.add_edge(first + static_cast<int>(row), first + static_cast<int>(column));
        else if (value != 0)
            draft.add_edge(first + static_cast<int>(row), first + static_cast<int>(column),
                           row == column ? 1 : value);
    }
    if (next_entry(lines))
        throw lines.error(message("there are more than the %1 entries that the header claims", entries));
}

} // namespace

FileFormat matrix_market_format() {
    return {"mtx", {".mtx", ".mm"}, is_matrix_market, read_matrix_market};
}

} // namespace heatprint
