#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace heatprint {

/// Text for people. Pattern and arguments stay apart so that the window can translate the
/// pattern, while users' own text passes through as it is.
class Message {
public:
    using Translator = std::function<std::string(const std::string&)>;

    Message() = default;
    Message(std::string verbatim) : text_(std::move(verbatim)) {}
    Message(std::string_view verbatim) : text_(verbatim) {}
    Message(const char* verbatim) : text_(verbatim) {}
    Message(std::integral auto number) : text_(std::to_string(number)) {}
    Message(double number);
    Message(const char* pattern, std::vector<Message> arguments)
        : text_(pattern), arguments_(std::move(arguments)), is_pattern_(true) {}

    [[nodiscard]] std::string str(const Translator& translate = {}) const;
    [[nodiscard]] bool empty() const { return text_.empty(); }

private:
    std::string text_;
    std::vector<Message> arguments_;
    bool is_pattern_ = false;
};

/// A translatable pattern in which %1 … %9 stand for the arguments.
template <class... Arguments>
Message message(const char* pattern, const Arguments&... arguments) {
    return {pattern, std::vector<Message>{Message(arguments)...}};
}

/// A user's text in quotes, cut to a readable length.
std::string in_quotes(std::string_view text);
/// The first few of `names`, separated by commas.
std::string listed(const std::vector<std::string>& names);

/// A failure that the user can understand and mend.
class Error : public std::runtime_error {
public:
    explicit Error(Message cause) : std::runtime_error(cause.str()), cause_(std::move(cause)) {}
    Error(const std::string& file, const Message& cause) : Error(message("%1: %2", file, cause)) {}
    Error(const std::string& file, std::int64_t line, const Message& cause)
        : Error(message("%1, line %2: %3", file, line, cause)) {}

    [[nodiscard]] const Message& cause() const { return cause_; }

private:
    Message cause_;
};

/// Throws, naming the setting, if its value is outside the limits.
void require_within(const Message& setting, double value, double low, double high);

/// What to tell the user about any exception.
Message describe(const std::exception& failure);

} // namespace heatprint
