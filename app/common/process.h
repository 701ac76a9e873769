#pragma once

#include "engine/support/task.h"

namespace heatprint {

/// Runs a program, found on the path unless its name has a slash, and returns its exit status, or
/// 128 plus the signal that ended it. It ends with the caller, and when the task is stopped.
/// What it prints goes to standard error, or if it `is_quiet` nowhere.
int run_program(const std::string& program, const std::vector<std::string>& arguments, bool is_quiet,
                const Task& task);

/// The path of heatprint-cli, which lies beside whichever program is running.
std::string command_line_program();

} // namespace heatprint
