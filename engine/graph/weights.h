#pragma once

#include "engine/graph/builder.h"

// The steps of build_collection() that deal with weights.
namespace heatprint {

/// Not negative, and small enough that sums stay finite.
bool is_usable_weight(double weight);

/// Moves the edge column that is the weight into the list's weights, with 0 for an edge that goes,
/// and notes what it did. Returns the column's name, or nothing if no weights are read.
std::optional<std::string> take_weights(CollectionParts& parts, const ImportOptions& options);

/// Keeps the heaviest edges as the options say, and then forgets weights that are unwanted or all 1.
void thin_edges(Collection& collection, const ImportOptions& options);

} // namespace heatprint
