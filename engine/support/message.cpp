#include "engine/support/message.h"

#include "engine/support/machine.h"

#include <algorithm>
#include <format>

namespace heatprint {

Message::Message(double number) : text_(std::format("{:.6g}", number)) {}

std::string Message::str(const Translator& translate) const {
    if (!is_pattern_)
        return text_;
    const std::string pattern = translate ? translate(text_) : text_;
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int argument = pattern[i] == '%' ? pattern[i + 1] - '1' : -1;
        if (argument >= 0 && argument < std::ssize(arguments_)) {
            result += arguments_[argument].str(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length < text.size() && (text[length] & 0xC0) == 0x80) // Keep a UTF-8 character whole.
        ++length;
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char c) { return c < ' '; }, ' ');
    return "\"" + shown + (length < text.size() ? "…\"" : "\"");
}

std::string listed(const std::vector<std::string>& names) {
    constexpr std::size_t most = 12;
    std::string result;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
        result += (i > 0 ? ", " : "") + names[i];
    return names.size() > most ? result + ", …" : result;
}

void require_within(const Message& setting, double value, double low, double high) {
    if (!(value >= low && value <= high))
        throw Error(message("%1 must lie between %2 and %3, not at %4", setting, low, high, value));
}

Message describe(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const Error*>(&failure))
        return error->cause();
    if (is_lack_of_memory(failure))
        return message("there is not enough memory");
    return failure.what();
}

} // namespace heatprint
