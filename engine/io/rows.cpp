#include "engine/io/rows.h"

#include "engine/support/text.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <regex>

namespace heatprint {
namespace {

constexpr std::size_t sample_rows = 40;
constexpr std::size_t most_titles = 20;

bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

using Sample = std::vector<std::vector<std::string>>;

/// The commonest number of cells, and how many rows have it.
std::pair<std::size_t, int> usual_width(const Sample& rows) {
    std::map<std::size_t, int> counts{{0, 0}};
    for (const auto& row : rows)
        if (row.size() > 1)
            ++counts[row.size()];
    return *std::ranges::max_element(counts, {},
                                     [](const auto& entry) { return std::pair(entry.second, entry.first); });
}

/// Such as "0 1 0,5" or "0 1 {'a': 1, 'b': 2}", whose commas do not separate.
bool is_plainly_spaced(const std::vector<std::string>& row) {
    const auto is_number = [](const std::string& cell) {
        return !cell.starts_with(',') && !cell.ends_with(',') && parse_decimal(cell);
    };
    return row.size() > 2 && (row[2].starts_with('{') ||
                              ((row[0] + row[1]).find(',') == std::string::npos &&
                               std::all_of(row.begin() + 2, row.end(), is_number)) ||
                              std::ranges::all_of(row, is_number));
}

} // namespace

Rows::Rows(std::string_view text, std::string place, const std::function<bool(Cells)>& is_header)
    : rest_(text), place_(std::move(place)) {
    find_separator();
    skip_titles(is_header);
}

// The separator that cuts most rows alike. Commas lose a tie, since they may be decimal marks,
// and so do blanks, which may be part of names.
void Rows::find_separator() {
    std::pair best{0, ','};
    for (const char candidate : {'\t', ';', ',', '|', ' '}) {
        separator_ = candidate;
        const Sample rows = peek(sample_rows);
        const bool wins_tie =
            candidate == ' ' && best.second == ',' && !rows.empty() && is_plainly_spaced(rows.back());
        if (const int count = usual_width(rows).second; count + (wins_tie ? 1 : 0) > best.first)
            best = {count, candidate};
    }
    separator_ = best.second;
}

void Rows::skip_titles(const std::function<bool(Cells)>& is_header) {
    const Sample rows = peek(sample_rows);
    const std::size_t width = usual_width(rows).first;
    const auto names_columns = [&](const std::vector<std::string>& row) {
        return is_header && row.size() >= width &&
               is_header(std::vector<std::string_view>(row.begin(), row.end()));
    };
    const auto is_title = [&](const std::vector<std::string>& row) {
        const bool is_lone = std::all_of(row.begin() + 1, row.end(), std::mem_fn(&std::string::empty));
        const bool is_prose =
            !is_lone && !parse_decimal(row.front()) && row.size() != width &&
            (separator_ == ' ' ? row.size() > width
                               : row.size() + 1 < width || row[1].find(' ') != std::string::npos);
        return width > 1 && (is_lone || is_prose);
    };
    const auto first = std::span(rows).first(std::min(rows.size(), most_titles));
    auto start = std::ranges::find_if(first, names_columns);
    // Numbers above it would be data, and the supposed header a fault among them.
    if (start == first.end() || std::any_of(first.begin(), start, [&](const auto& row) {
            return !is_title(row) && parse_decimal(row.front());
        }))
        start = std::ranges::find_if_not(first, is_title);
    for (; start != first.end() && skipped_titles_ < start - first.begin(); ++skipped_titles_)
        next();
    last_width_ = 0;
}

// Once the table has begun, a row that fits it may be about a hashtag.
bool Rows::at_comment() const {
    const std::string_view line = trimmed({rest_.begin(), std::ranges::find_if(rest_, ends_line)});
    if (!line.starts_with('#') && !line.starts_with('%') && !line.starts_with("//"))
        return false;
    const bool is_word =
        line.size() > 1 && (std::isalpha(static_cast<unsigned char>(line[1])) != 0 || (line[1] & 0x80) != 0);
    return !is_word || separator_ == ' ' || last_width_ < 2 ||
           std::ranges::count(line, separator_) + 1 != static_cast<std::int64_t>(last_width_);
}

void Rows::end_line() {
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    ++line_;
}

bool Rows::next() {
    while (!rest_.empty()) {
        const std::int64_t first_line = line_;
        cells_.clear();
        if (rest_.front() < '0' && at_comment())
            rest_ = {std::ranges::find_if(rest_, ends_line), rest_.end()};
        else
            split_row();
        end_line();
        // In files that were edited by hand, a blank stands for a tab here and there.
        if (separator_ == '\t' && cells_.size() == 1 && last_width_ > 1) {
            auto words = split(cells_[0], " ");
            std::erase(words, std::string_view());
            if (words.size() == last_width_ && std::ranges::all_of(words, [](std::string_view word) {
                    return parse_number(word).has_value();
                }))
                cells_ = words;
        }
        if (filled_width() > 0) {
            row_line_ = first_line;
            last_width_ = cells_.size();
            return true;
        }
    }
    return false;
}

void Rows::split_row() {
    if (!unescaped_.empty())
        unescaped_.clear();
    const bool by_blanks = separator_ == ' ';
    const auto separates = [&](char c) { return c == separator_ || (by_blanks && c == '\t'); };
    while (true) {
        while (!rest_.empty() && is_blank(rest_.front()) && (by_blanks || !separates(rest_.front())))
            rest_.remove_prefix(1);
        if (by_blanks && (rest_.empty() || ends_line(rest_.front()) || rest_.starts_with("# "))) {
            rest_ = {std::ranges::find_if(rest_, ends_line), rest_.end()};
            return;
        }
        const char* const start = rest_.begin();
        const bool is_quoted = rest_.starts_with('"');
        const std::string_view quoted = is_quoted ? take_quoted() : std::string_view();
        const char* const end =
            std::ranges::find_if(rest_, [&](char c) { return separates(c) || ends_line(c); });
        // Quotes that do not span the cell are part of its text.
        cells_.push_back(trimmed(
            is_quoted && trimmed({rest_.begin(), end}).empty() ? quoted : std::string_view(start, end)));
        rest_ = {end, rest_.end()};
        if (rest_.empty() || ends_line(rest_.front()))
            return;
        rest_.remove_prefix(1);
    }
}

std::string_view Rows::take_quoted() {
    std::string& text = unescaped_.emplace_back();
    do {
        const std::size_t close = rest_.find('"', 1);
        if (close == std::string_view::npos)
            throw Error(place_, line_, message("a quotation mark is never closed"));
        text.append(rest_.substr(1, close));
        rest_.remove_prefix(close + 1);
    } while (rest_.starts_with('"'));
    text.pop_back();
    line_ += std::ranges::count(text, '\n');
    return text;
}

std::size_t Rows::filled_width() const {
    return std::ranges::distance(cells_ | std::views::reverse |
                                 std::views::drop_while(&std::string_view::empty));
}

Cells Rows::cells(std::size_t width) {
    if (cells_.size() < width || filled_width() > width)
        throw error(message("this row has %1 cells, but the first has %2", cells_.size(), width));
    return Cells(cells_).first(width);
}

std::vector<std::vector<std::string>> Rows::peek(std::size_t count) const {
    Rows ahead = *this;
    Sample rows;
    try {
        while (rows.size() < count && ahead.next())
            rows.emplace_back(ahead.cells_.begin(), ahead.cells_.end());
    } catch (const Error&) {
        return rows; // Reading on for real will report it.
    }
    return rows;
}

bool is_missing_cell(std::string_view cell) {
    if (cell.size() > 4 || (!cell.empty() && cell.front() >= '0' && cell.front() <= '9'))
        return false;
    const std::string lower = lower_case(cell);
    return lower.empty() || cell == "NA" || cell == "na" || lower == "n/a" || lower == "#n/a" ||
           lower == "nan" || lower == "null" || lower == "?";
}

std::optional<double> parse_decimal(std::string_view cell) {
    if (const auto number = parse_number(cell))
        return number;
    static const std::regex grouped(
        R"([-+]?\d{1,3}(((\.\d{3})+,\d+)|((( |\xC2\xA0|\xE2\x80\xAF)\d{3})+([.,]\d+)?)))");
    std::string plain(cell);
    if (plain.size() > 4 && plain.size() < 30 && plain.back() >= '0' && plain.back() <= '9' &&
        std::regex_match(plain, grouped))
        std::erase_if(plain, [has_comma = cell.find(',') != std::string_view::npos](unsigned char c) {
            return c == ' ' || c > 0x7F || (c == '.' && has_comma);
        });
    std::ranges::replace(plain, ',', '.');
    if (plain.starts_with("−"))
        plain.replace(0, std::string_view("−").size(), "-");
    return parse_number(plain);
}

} // namespace heatprint
