#pragma once

#include <string>
#include <vector>

namespace heatprint {

/// Throws if two of them are one file, by whatever names.
void require_distinct_outputs(const std::vector<std::string>& outputs);

/// To be called before any work. Throws if two outputs are one file, or if one would replace a read-only
/// file, an input, or a file that is read with an input: in its folder, or beside it as part of its
/// collection. Outputs that later readings of the inputs would come across are tracked, so those skip them.
/// Inputs that name no file, such as samples, are ignored.
void prepare_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

} // namespace heatprint
