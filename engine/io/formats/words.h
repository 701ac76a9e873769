#pragma once

#include "engine/io/lines.h"

#include <algorithm>
#include <charconv>

namespace heatprint {

/// Takes the words of one line in turn. Its errors name the line.
class Words {
public:
    explicit Words(const Lines& lines) : lines_(lines), rest_(lines.line()) {}

    [[nodiscard]] bool empty() const { return rest_.empty(); }

    std::string_view next() {
        if (rest_.empty())
            throw lines_.error(message("this line ends too early"));
        const std::string_view word(
            rest_.begin(), std::ranges::find_if(rest_, [](char c) { return c == ' ' || c == '\t'; }));
        rest_ = trimmed(rest_.substr(word.size()));
        return word;
    }

    std::int64_t integer(std::int64_t least, std::int64_t most) {
        const std::string_view word = next();
        const auto value = parse_integer(word);
        if (!value || *value < least || *value > most)
            throw lines_.error(
                message("expected a whole number from %1 to %2, but found %3", least, most, in_quotes(word)));
        return *value;
    }

    /// It may be infinite or NaN.
    double number() {
        const std::string_view word = next();
        double value = 0;
        if (std::from_chars(word.begin() + (word.front() == '+' ? 1 : 0), word.end(), value).ptr !=
            word.end())
            throw lines_.error(message("%1 is not a number", in_quotes(word)));
        return value;
    }

private:
    const Lines& lines_;
    std::string_view rest_;
};

} // namespace heatprint
