#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace heatprint {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// The trimmed parts between any of the `separators`.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// A finite number with a decimal point, whatever the locale.
std::optional<double> parse_number(std::string_view text);
/// A whole number, also when it is written 3.0 or 3e0.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// The shortest text that reads back as the same number; empty for NaN.
std::string number_text(double value);
std::string number_text(float value);

} // namespace heatprint
