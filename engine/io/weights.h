#pragma once

#include "engine/graph/collection.h"
#include "engine/graph/import_options.h"
#include "engine/io/text_columns.h"

namespace heatprint {

/// Applies the rule for negative and non-finite weights, leaving 0 for an edge that goes, and
/// returns notes on what it did. `position_of` an edge is where a refusal points.
std::vector<Message> settle_weights(std::vector<double>& weights, const ImportOptions& options,
                                    const std::function<Position(std::size_t)>& position_of);

/// Keeps the heaviest edges as the options say, and then forgets weights that are unwanted or all 1.
void thin_edges(Collection& collection, const ImportOptions& options);

} // namespace heatprint
