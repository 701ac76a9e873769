#include "engine/graph/letter_case.h"

#include "engine/support/text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <regex>

namespace heatprint {
namespace {

/// Columns with more classes hold names.
constexpr std::size_t max_classes = 100;

/// Categories that differ only in letter case.
struct Spellings {
    std::vector<std::size_t> codes; ///< In the column's order, which has capitals first.
    std::size_t commonest = 0;
    bool is_word = true;
    bool has_only_strays = false;
};

/// In lower case, in capitals, or with each word capitalised; unlike "AaBb" or "Co".
bool is_written_as_word(const std::string& text) {
    constexpr std::size_t max_length = 200;
    static const std::regex mixed("[a-z][A-Z]|[A-Z][A-Z][a-z]");
    const bool is_long_enough = text.size() > 2 || lower_case(text) == "no";
    return is_long_enough && text.size() < max_length && !std::regex_search(text, mixed);
}

std::vector<Spellings> find_spellings(const Column& column) {
    std::map<std::string, Spellings> by_text;
    for (std::size_t code = 0; code < column.categories.size(); ++code) {
        const std::string& category = column.categories[code];
        by_text[category.size() > 1 ? lower_case(category) : category].codes.push_back(code);
        if (by_text.size() > max_classes)
            return {};
    }

    std::vector<Spellings> found;
    for (auto& [text, spellings] : by_text) {
        if (spellings.codes.size() == 1)
            continue;

        std::int64_t total = 0;
        std::int64_t highest = 0;
        for (const std::size_t code : spellings.codes) {
            const std::int64_t count = std::ranges::count(column.values, static_cast<double>(code));
            total += count;
            if (count >= highest) {
                highest = count;
                spellings.commonest = code;
            }
            spellings.is_word = spellings.is_word && is_written_as_word(column.categories[code]);
        }
        spellings.has_only_strays = total - highest <= std::max<std::int64_t>(1, highest / 5);
        found.push_back(spellings);
    }
    return found;
}

} // namespace

bool merge_letter_case(Column& column, LetterCase rule) {
    if (rule == LetterCase::keep)
        return false;

    std::map<std::size_t, std::size_t> replacements;
    for (const Spellings& spellings : find_spellings(column)) {
        if (rule == LetterCase::automatic && !(spellings.is_word && spellings.has_only_strays))
            continue;
        for (const std::size_t code : spellings.codes)
            replacements[code] = rule == LetterCase::merge ? spellings.codes.back() : spellings.commonest;
    }
    if (replacements.empty())
        return false;

    std::vector<std::string> texts = column.categories;
    for (const auto [code, replacement] : replacements)
        texts[code] = column.categories[replacement];
    column = with_categories_renamed(column, texts);
    return true;
}

std::vector<std::string> unclear_spellings(const Column& column) {
    for (const Spellings& spellings : find_spellings(column)) {
        if (!spellings.is_word && !spellings.has_only_strays)
            continue;

        std::vector<std::string> texts;
        texts.reserve(spellings.codes.size());
        for (const std::size_t code : spellings.codes)
            texts.push_back(column.categories[code]);
        return texts;
    }
    return {};
}

} // namespace heatprint
