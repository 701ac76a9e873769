#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace heatprint {

// How Heatprint's outputs are told from data by their content, whichever version wrote them.

/// How much of a file's beginning has_output_mark needs.
constexpr std::size_t output_mark_bytes = 4096;

/// False where the name alone shows that the file need not be read.
bool may_have_output_mark(const std::string& name);
/// Whether the file is certainly a table of results, an array, a recipe, a model, a project or a plan.
bool has_output_mark(const std::string& name, std::string_view head);
/// Whether a benchmark keeps a file of this name, which is relative to its folder.
bool is_benchmark_part(std::string_view name);

} // namespace heatprint
