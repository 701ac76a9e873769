#pragma once

#include "app/cli/progress.h"
#include "engine/support/grid.h"

namespace heatprint::cli {

/// Writes an array of the given shape as .npy, or as CSV without a header. `rows` computes it for a
/// stretch of `graphs` at a time, so that an output of any size takes little memory.
void write_array(const std::string& path, const std::vector<std::int64_t>& shape, std::span<const int> graphs,
                 Progress& progress,
                 const std::function<std::vector<Grid<float>>(std::span<const int>, const Task&)>& rows,
                 bool one_by_one = false);

} // namespace heatprint::cli
