// McKay's graph6, sparse6 and digraph6: a graph on each line, six bits in each character.
#include "engine/io/file_format.h"
#include "engine/io/lines.h"

#include <algorithm>

namespace heatprint {
namespace {

class Bits {
public:
    explicit Bits(std::string_view text) : text_(text) {}

    [[nodiscard]] bool is_valid() const {
        return std::ranges::all_of(text_, [](char c) { return c >= '?' && c <= '~'; });
    }
    [[nodiscard]] std::int64_t left() const { return 6 * std::ssize(text_) - used_; }

    /// Zeros past the end.
    std::int64_t take(int count) {
        std::int64_t value = 0;
        for (; count > 0; --count, ++used_)
            value = 2 * value + (left() > 0 ? ((text_[used_ / 6] - '?') >> (5 - used_ % 6)) & 1 : 0);
        return value;
    }

    std::int64_t take_size() {
        const int marks = text_.starts_with("~~") ? 2 : text_.starts_with('~') ? 1 : 0;
        used_ += std::int64_t{6} * marks;
        return take(marks == 0 ? 6 : 18 * marks);
    }

private:
    std::string_view text_;
    std::int64_t used_ = 0;
};

std::string_view without_header(std::string_view line) {
    for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"})
        line.remove_prefix(line.starts_with(header) ? header.size() : 0);
    return line;
}

bool has_dense_length(const Bits& bits, std::int64_t size, bool is_directed) {
    const std::int64_t spare =
        size > INT32_MAX ? -1 : bits.left() - (is_directed ? size * size : size * (size - 1) / 2);
    return spare >= 0 && spare < 6;
}

bool is_graph6(std::string_view text) {
    Lines lines(text.substr(0, 1 << 24), {});
    if (!lines.next() || lines.line().starts_with(">>"))
        return without_header(lines.line()) != lines.line();
    // A word of letters can be a graph by chance, but hardly every one of several lines.
    for (int checked = 0; checked < 5; ++checked) {
        const bool is_sparse = lines.line().starts_with(':');
        Bits bits(lines.line().substr(is_sparse ? 1 : 0));
        if (!bits.is_valid() || (!is_sparse && !has_dense_length(bits, bits.take_size(), false)))
            return false;
        if (!lines.next())
            break;
    }
    return true;
}

void read_sparse(Bits& bits, int first, std::int64_t size, Draft& draft) {
    const int width = std::bit_width(static_cast<std::uint64_t>(std::max<std::int64_t>(size - 1, 1)));
    for (std::int64_t v = 0; bits.left() > width;) {
        v += bits.take(1);
        const std::int64_t x = bits.take(width);
        if (v >= size || x >= size)
            return;
        if (x > v)
            v = x;
        else
            draft.add_edge(first + static_cast<int>(x), first + static_cast<int>(v));
    }
}

void read_graph6(std::string_view text, Draft& draft) {
    for (Lines lines(text, draft.position.place); lines.next();) {
        draft.position.line = lines.number();
        const std::string_view line = without_header(lines.line());
        if (line.empty())
            continue;
        const bool is_sparse = line.front() == ':';
        const bool is_directed = line.front() == '&';
        Bits bits(line.substr(is_sparse || is_directed ? 1 : 0));
        if (!bits.is_valid())
            throw lines.error(
                message("%1 has characters that graph6 and sparse6 do not use", in_quotes(line)));
        const std::int64_t size = bits.take_size();
        if (is_sparse ? bits.left() < 0 : !has_dense_length(bits, size, is_directed))
            throw lines.error(message("the line's length does not fit a graph of %1 nodes", size));
        draft.begin_graph();
        if (is_directed)
            draft.note_direction();
        const int first = draft.add_nodes(size);
        if (is_sparse)
            read_sparse(bits, first, size, draft);
        for (int v = 0; !is_sparse && v < size; ++v)
            for (int u = 0; u < (is_directed ? size : v); ++u)
                if (bits.take(1) == 1)
                    draft.add_edge(first + v, first + u);
    }
}

} // namespace

FileFormat graph6_format() {
    return {"graph6", {".g6", ".s6", ".d6", ".graph6", ".sparse6"}, is_graph6, read_graph6};
}

} // namespace heatprint
