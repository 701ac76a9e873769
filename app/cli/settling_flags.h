#pragma once

#include <exception>
#include <string>

namespace heatprint::cli {

/// What to append to a failure's message, such as " (--header yes or no)". Empty unless it is a
/// question that options answer.
std::string flags_that_settle(const std::exception& failure);

} // namespace heatprint::cli
