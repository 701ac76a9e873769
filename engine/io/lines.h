#pragma once

#include "engine/support/message.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {

/// The line, counting from 1, that holds byte `offset` of `text`.
inline std::int64_t line_at(std::string_view text, std::size_t offset) {
    const auto before = text.substr(0, offset);
    return 1 + std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
}

/// Walks over the lines of a text, which may end in LF, CRLF or CR, and knows where it is.
class Lines {
public:
    /// `before` is the part of the file above `text`, which errors count too.
    Lines(std::string_view text, std::string place, std::string_view before = {})
        : rest_(text), before_(before), place_(std::move(place)) {}

    /// Moves to the next line that is neither blank nor a # comment.
    bool next() {
        while (next_any())
            if (!line_.empty() && line_.front() != '#')
                return true;
        return false;
    }

    bool next_any() {
        if (rest_.empty())
            return false;
        untrimmed_ = {rest_.begin(),
                      std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; })};
        line_ = trimmed(untrimmed_);
        rest_.remove_prefix(untrimmed_.size());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
        ++number_;
        return true;
    }

    [[nodiscard]] std::string_view untrimmed() const { return untrimmed_; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    [[nodiscard]] std::string_view line() const { return line_; }
    [[nodiscard]] std::int64_t number() const { return number_; }
    [[nodiscard]] Error error(const Message& cause) const {
        return {place_, line_at(before_, before_.size()) - 1 + std::max<std::int64_t>(number_, 1), cause};
    }

private:
    std::string_view rest_;
    std::string_view before_;
    std::string_view untrimmed_;
    std::string_view line_;
    std::string place_;
    std::int64_t number_ = 0;
};

} // namespace heatprint
