#pragma once

#include "engine/io/draft.h"

namespace heatprint {

/// Adds the edges of a size × size matrix among the nodes from `first` on. A symmetric pair of
/// entries is one edge. `line_of` a row is where messages point.
void add_matrix(Draft& draft, int first, int size, const std::function<double(int, int)>& entry,
                const std::function<std::int64_t(int)>& line_of = {});

} // namespace heatprint
