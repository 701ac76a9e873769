#include "engine/support/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

namespace heatprint {
namespace {

template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
    if (text.starts_with('+'))
        text.remove_prefix(1);
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        parts.push_back(trimmed(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    return parts;
}

std::optional<double> parse_number(std::string_view text) {
    const auto value = parse_whole_text<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    if (const auto value = parse_whole_text<std::int64_t>(text))
        return value;
    const auto number = parse_number(text);
    if (number && *number == std::round(*number) && std::abs(*number) < 1e15)
        return static_cast<std::int64_t>(*number);
    return std::nullopt;
}

std::string number_text(double value) {
    if (std::isnan(value))
        return {};
    const bool whole = value == std::round(value) && std::abs(value) < 1e15;
    return whole ? std::to_string(static_cast<std::int64_t>(value)) : std::format("{}", value);
}

std::string number_text(float value) {
    return std::isnan(value) ? std::string() : std::format("{}", value);
}

} // namespace heatprint
