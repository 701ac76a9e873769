#pragma once

#include "app/cli/command.h"

namespace heatprint::cli {

/// Checks the parsed options that name outputs against those that name inputs; see prepare_outputs.
/// They are known by their names, so a command that uses the common ones has nothing to do.
void prepare_files(const std::vector<Option>& options);

} // namespace heatprint::cli
