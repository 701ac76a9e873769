#pragma once

#include "engine/graph/builder.h"

namespace heatprint {

/// Graphs as plain arrays. Nodes, edges and their columns run through the graphs in order.
struct GraphArrays {
    std::string name;
    std::vector<std::int64_t> node_counts;          ///< For each graph.
    std::vector<std::int64_t> edge_counts;          ///< For each graph.
    std::vector<std::array<std::int64_t, 2>> edges; ///< Nodes count from 0 in each graph.
    std::vector<double> weights;                    ///< Empty, or one for each edge.
    /// A column with categories holds classes or categories, and one without holds numbers.
    std::vector<Column> graph_columns;
    std::vector<Column> node_columns;
    std::vector<Column> edge_columns;
    std::vector<std::string> graph_names; ///< May be empty.
    std::vector<std::string> node_names;  ///< May be empty.
    std::string target;                   ///< The graph column to predict by default; may be empty.
};

/// Both throw an Error that names the first index, length or weight that is wrong.
CollectionParts parts_from_arrays(GraphArrays arrays);
Collection collection_from_arrays(GraphArrays arrays, const ImportOptions& options = {},
                                  const Task& task = {});

} // namespace heatprint
