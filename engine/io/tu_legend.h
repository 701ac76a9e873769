#pragma once

#include "engine/graph/column.h"

#include <map>

namespace heatprint {

/// What a TUDataset's read-me says about its integer labels and its attributes.
struct TuLegend {
    using Meanings = std::map<std::string, std::string>;

    Meanings node_labels;
    Meanings edge_labels;
    Meanings classes;
    std::map<std::string, std::vector<std::string>>
        attributes; ///< Their names, for "graph", "node" and "edge".
};

TuLegend parse_tu_legend(std::string_view readme);

/// Gives the column its meanings, if the legend explains every category.
void apply_legend(const TuLegend::Meanings& meanings, Column& column);

} // namespace heatprint
