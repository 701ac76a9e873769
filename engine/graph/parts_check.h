#pragma once

#include "engine/graph/builder.h"

namespace heatprint {

/// Throws unless every edge lies within one graph, and every column and list of names fits.
void check_parts(const CollectionParts& parts);

} // namespace heatprint
