#include "engine/io/formats/id_spelling.h"

#include "engine/io/rows.h"
#include "engine/support/text.h"

#include <regex>

namespace heatprint {
namespace {

/// Fewer rows do not show that the nodes are meant to be numbers.
constexpr std::int64_t convincing_rows = 5;

bool is_numbered(std::string_view id) {
    return id.front() >= '0' && id.front() <= '9';
}

/// Such as NaN, or a spreadsheet's #REF!.
bool is_gap(std::string_view id) {
    return is_missing_cell(id) || (id.starts_with('#') && (id.ends_with('!') || id.ends_with('?')));
}

} // namespace

void IdSpelling::check(std::string_view from, std::string_view to) {
    check_format(from);
    check_format(to);
    if (is_numbered(from) && is_numbered(to)) {
        ++numbered_rows_;
    } else if ((is_numbered(from) || is_gap(from)) && (is_numbered(to) || is_gap(to))) {
        gap_line_ = gap_line_ == 0 ? position_.line : gap_line_;
    } else {
        ++named_rows_;
        wordy_line_ = is_numbered(from) || is_numbered(to) ? wordy_line_ : position_.line;
    }
}

void IdSpelling::finish() const {
    if (numbered_rows_ < convincing_rows)
        return;
    if (named_rows_ == 1 && wordy_line_ > 0)
        throw Error(
            position_.place, wordy_line_,
            message("only this row has no numbers for its nodes; remove it if it holds units or totals"));
    if (named_rows_ == 0 && gap_line_ > 0)
        throw Error(position_.place, gap_line_, message("an end of this edge is missing"));
}

// 1234 may have become 1,234 or 1.23E+03 in only some cells, which would make two nodes of one.
void IdSpelling::check_format(std::string_view id) {
    if (id.size() < 4 || id[0] < '1' || id[0] > '9')
        return;
    const std::size_t mark = id.find_first_not_of("0123456789");
    if (mark == std::string_view::npos) {
        has_plain_id_ = true;
    } else if (formatted_id_.empty() && id.size() < 32 &&
               id.find_first_not_of("0123456789,' .E+", mark) == std::string_view::npos &&
               id.find_first_of(",' +") != std::string_view::npos) {
        static const std::regex formatted(R"(\d{1,3}([,' ]\d{3})+|\d(\.\d+)?E\+?\d+)");
        formatted_id_ = std::regex_match(id.begin(), id.end(), formatted) ? id : "";
    }
    if (has_plain_id_ && !formatted_id_.empty())
        throw position_.error(message("the node %1 looks like a formatted number, while others are plain; "
                                      "write all ids as plain digits",
                                      in_quotes(formatted_id_)));
}

} // namespace heatprint
