#include "engine/io/text_columns.h"

#include "engine/io/rows.h"
#include "engine/support/numbers.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <regex>

namespace heatprint {
namespace {

constexpr std::size_t max_integer_classes = 20;

/// Columns are dense, so a file must not name many that are nearly empty.
bool is_too_sparse(std::int64_t held, std::int64_t set) {
    return held > 10'000'000 + 100 * set;
}

Message too_sparse() {
    return message("it has too many attributes that are nearly always empty");
}

bool is_grouped(const std::string& text) {
    static const std::regex thousands(R"([-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?)");
    return text.size() < 30 && text.find(',') != std::string::npos && std::regex_match(text, thousands);
}

std::optional<double> parse_infinite(const std::string& text) {
    const std::string plain = plain_name(text);
    return plain == "inf" || plain == "infinity" ? std::optional(HUGE_VAL) : std::nullopt;
}

struct Commas {
    bool mark_thousands = false;
    bool is_clear = false;
};

/// Whether "1,234" is a thousand or a fraction, the rest of the column must tell.
Commas meaning_of_commas(const std::deque<std::string>& texts, const std::vector<double>& values) {
    const auto is_fraction = [](double value) { return std::isfinite(value) && value != std::round(value); };
    const auto is_only_decimal = [](const std::string& text) {
        return !parse_number(text) && !is_grouped(text) && text.find(',') != std::string::npos &&
               parse_decimal(text);
    };
    const auto is_only_grouped = [](const std::string& text) {
        return is_grouped(text) && !parse_decimal(text);
    };

    const bool has_decimal_points = std::ranges::any_of(values, is_fraction);
    if (std::ranges::any_of(texts, is_only_decimal))
        return {.mark_thousands = false, .is_clear = !has_decimal_points};

    const bool mark_thousands = has_decimal_points || std::ranges::any_of(texts, is_only_grouped);
    return {.mark_thousands = mark_thousands, .is_clear = mark_thousands};
}

std::vector<std::optional<double>> numbers_of(const std::deque<std::string>& texts, Commas commas) {
    std::vector<std::optional<double>> numbers;
    for (std::string text : texts) {
        if (commas.mark_thousands && is_grouped(text))
            std::erase(text, ',');
        const auto number = parse_decimal(text);
        numbers.push_back(number ? number : parse_infinite(text));
    }
    return numbers;
}

/// Whether NA could be one more of these codes, as it is beside EU and AS, and is not beside YES and NO.
bool could_include(const std::deque<std::string>& codes, std::string_view na) {
    static const std::regex capitals("[A-Z]{1,5}");
    static const std::regex small("[a-z]{2}");
    constexpr std::array answers{"yes", "no", "true", "false", "pos", "neg"};
    const auto is_like_na = [&](const std::string& code) {
        return code.size() <= 5 && std::regex_match(code, na == "NA" ? capitals : small);
    };
    const auto is_answer = [&](const std::string& code) {
        return std::ranges::find(answers, lower_case(code)) != answers.end();
    };
    return 2 * std::ranges::count_if(codes, is_like_na) > std::ssize(codes) &&
           !std::ranges::all_of(codes, is_answer) &&
           std::ranges::any_of(codes, [](const std::string& code) { return code.size() > 1; });
}

/// Whether a column of both numbers and text is one of numbers with slips: its text is rare, or its
/// numbers are too many for codes.
bool has_slips(const Column& column, std::int64_t text_cells) {
    constexpr std::int64_t max_codes = 6;
    const std::int64_t cells =
        std::ranges::count_if(column.values, [](double code) { return !std::isnan(code); });
    const std::int64_t numbers = std::ranges::count_if(
        column.categories, [](const std::string& category) { return parse_decimal(category).has_value(); });
    const std::int64_t texts = std::ssize(column.categories) - numbers;
    const bool is_rare = 10 * text_cells <= cells || (text_cells == 1 && numbers > 2);
    return is_rare || (numbers > max_codes && numbers > texts);
}

/// The bytes of a text of up to seven, under its length.
std::optional<std::uint64_t> short_key(std::string_view text) {
    if (text.size() >= sizeof(std::uint64_t))
        return std::nullopt;
    std::uint64_t key = text.size();
    for (const unsigned char byte : text)
        key = key << 8 | byte;
    return key;
}

/// Keeps the cells in the column if its values would not give them back, as with 007 or a very long id.
void keep_written(const std::vector<std::string>& cells, Column& column) {
    if (cells.empty())
        return;

    std::vector<std::string> written(column.values.size());
    bool differs = false;
    for (std::size_t row = 0; row < written.size(); ++row) {
        written[row] = column.is_categorical() ? column.text(row) : number_text(column.values[row]);
        if (row < cells.size() && !cells[row].empty() && cells[row] != written[row]) {
            written[row] = cells[row];
            differs = true;
        }
    }
    if (differs)
        column.written = std::move(written);
}

} // namespace

std::pair<int, bool> Dictionary::add(std::string_view text) {
    if (const int known = find(text); known >= 0)
        return {known, false};
    const int number = size();
    texts_.emplace_back(text);
    if (const auto key = short_key(text))
        short_numbers_.emplace(*key, number);
    else
        numbers_.emplace(texts_.back(), number);
    return {number, true};
}

int Dictionary::find(std::string_view text) const {
    const auto look_up = [](const auto& numbers, auto key) {
        const auto found = numbers.find(key);
        return found == numbers.end() ? -1 : found->second;
    };
    const auto key = short_key(text);
    return key ? look_up(short_numbers_, *key) : look_up(numbers_, text);
}

int TextColumns::column(std::string_view name, Declared declared) {
    const auto [number, is_new] = names_.add(name);
    if (number >= max_columns)
        throw position_.error(message("there are more than %1 different attributes", max_columns));
    if (is_new)
        columns_.emplace_back().declared = declared;
    return number;
}

void TextColumns::hold_cells(std::int64_t count) {
    cells_held_ += count;
    if (is_too_sparse(cells_held_, cells_set_))
        throw position_.error(too_sparse());
}

void TextColumns::make_room(Gathered& gathered, std::int64_t row) {
    ++cells_set_;
    if (row < std::ssize(gathered.values))
        return;
    hold_cells(row + 1 - std::ssize(gathered.values));
    gathered.values.resize(row + 1, missing);
    gathered.codes.resize(row + 1, -1);
}

void TextColumns::set(int column, std::int64_t row, double number) {
    Gathered& gathered = columns_[column];
    make_room(gathered, row);
    gathered.values[row] = number;
    gathered.codes[row] = -1;
    if (!(number >= 0 && number < HUGE_VAL) && !gathered.first_negative)
        gathered.first_negative = position_;
}

void TextColumns::set(int column, std::int64_t row, std::string_view text) {
    text = trimmed(text);
    set_cell(column, row, text);
    if (!keeps_cells_ || text.empty())
        return;

    auto& written = columns_[column].written;
    if (row >= std::ssize(written)) {
        hold_cells(row + 1 - std::ssize(written));
        written.resize(row + 1);
    }
    written[row] = text;
}

void TextColumns::set_cell(int column, std::int64_t row, std::string_view text) {
    Gathered& gathered = columns_[column];
    if (text.empty() || std::ranges::find(options_.gaps, text) != options_.gaps.end())
        return;
    if (gathered.declared != Declared::text && is_missing_cell(text)) {
        if (is_na(text))
            gathered.na_cells.emplace_back(row, text == "NA" ? "NA" : "na");
        return set(column, row, missing);
    }
    if (text.find('.') != std::string_view::npos && gathered.declared != Declared::text)
        if (const auto number = parse_number(text); number && *number != std::round(*number))
            return set(column, row, *number);
    make_room(gathered, row);
    const auto [code, is_new] = gathered.texts.add(text);
    gathered.codes[row] = code;
    if (!is_new)
        return;
    const auto number = parse_decimal(text);
    const auto remember = [&](std::optional<Position>& first, bool applies) {
        first = applies && !first ? position_ : first;
    };
    remember(gathered.first_negative,
             number ? *number < 0 : parse_infinite(gathered.texts.texts().back()).has_value());
    remember(gathered.first_text, !number);
    remember(gathered.first_comma, is_grouped(gathered.texts.texts().back()) ||
                                       (number && text.find(',') != std::string_view::npos));
}

std::map<std::string, Position> TextColumns::first_unusable() const {
    std::map<std::string, Position> found;
    for (int i = 0; i < names_.size(); ++i) {
        const Gathered& gathered = columns_[i];
        if (const auto& first = gathered.first_negative ? gathered.first_negative : gathered.first_text)
            found[names_.texts()[i]] = *first;
    }
    return found;
}

Column TextColumns::categories_of(const std::string& name, const Gathered& gathered, std::int64_t rows,
                                  bool has_text, std::vector<Message>& notes) const {
    const auto& texts = gathered.texts.texts();
    std::deque<std::string> spelled;
    std::vector<std::string_view> cells(rows);
    for (std::size_t row = 0; row < gathered.codes.size(); ++row) {
        const int code = gathered.codes[row];
        cells[row] = code >= 0 ? texts[code] : spelled.emplace_back(number_text(gathered.values[row]));
    }

    if (has_text && !gathered.na_cells.empty()) {
        const std::string_view na = gathered.na_cells.front().second;
        const bool is_automatic = options_.na == NaMeaning::automatic;
        if (options_.na == NaMeaning::text || (is_automatic && could_include(texts, na))) {
            for (const auto& [row, spelling] : gathered.na_cells)
                if (cells[row].empty())
                    cells[row] = spelling;
        } else if (is_automatic) {
            notes.push_back(
                message("In column %1, %2 is taken as no value.", in_quotes(name), in_quotes(na)));
        }
    }

    Column column = categorical_column(name, cells);
    column.is_kind_guessed = gathered.declared == Declared::nothing;
    return column;
}

Column TextColumns::finish(const std::string& name, const Gathered& gathered, std::int64_t rows,
                           std::vector<Message>& notes) const {
    const auto& texts = gathered.texts.texts();
    const Commas commas = meaning_of_commas(texts, gathered.values);
    const std::vector<std::optional<double>> numbers = numbers_of(texts, commas);

    Column column{.name = name, .values = gathered.values};
    column.values.resize(rows, missing);
    std::int64_t text_count = 0;
    std::int64_t fraction_count = 0;
    for (std::size_t row = 0; row < gathered.codes.size(); ++row) {
        if (const int code = gathered.codes[row]; code >= 0) {
            column.values[row] = numbers[code].value_or(missing);
            text_count += numbers[code] ? 0 : 1;
        }
        fraction_count +=
            std::isnan(column.values[row]) || parse_integer(number_text(column.values[row])) ? 0 : 1;
    }
    // One slip among measurements must not turn each of them into a class.
    const bool is_numeric =
        gathered.declared == Declared::number ||
        (gathered.declared == Declared::nothing && fraction_count > 0 && fraction_count >= text_count);
    std::optional<Slip> slip;
    if (text_count > 0 && gathered.first_text)
        slip = {texts[std::ranges::find(numbers, std::optional<double>()) - numbers.begin()],
                *gathered.first_text};

    if (is_numeric && slip) {
        column.slip = slip;
        for (std::int64_t row = 0; row < std::ssize(gathered.codes); ++row)
            if (gathered.codes[row] >= 0 && !numbers[gathered.codes[row]])
                column.slip->rows.push_back(row);
        column.fault = slip_error(column).cause();
    } else if (is_numeric && gathered.first_comma && !commas.is_clear) {
        column.fault = gathered.first_comma
                           ->error(message("in column %1 it is unclear whether commas mark fractions or "
                                           "thousands; write decimal points and no commas",
                                           in_quotes(name)))
                           .cause();
    }
    std::ranges::replace_if(
        column.values, [&](double value) { return std::isinf(value) && lower_case(name) != "weight"; },
        missing);
    if (is_numeric)
        return column;

    Column categories = categories_of(name, gathered, rows, text_count > 0, notes);
    if (slip && categories.is_kind_guessed && has_slips(categories, text_count))
        categories.slip = slip;
    const bool is_text = text_count > 0 || gathered.declared == Declared::text;
    return is_text || categories.categories.size() <= max_integer_classes ? categories : column;
}

std::vector<Column> TextColumns::finish(std::int64_t rows, std::vector<Message>& notes) const {
    if (is_too_sparse(rows * std::max(0, names_.size() - 8), cells_set_))
        throw Error(position_.place, too_sparse());
    std::vector<Column> result;
    for (int i = 0; i < names_.size(); ++i) {
        if (columns_[i].values.empty())
            continue;
        result.push_back(finish(names_.texts()[i], columns_[i], rows, notes));
        keep_written(columns_[i].written, result.back());
    }
    return result;
}

} // namespace heatprint
