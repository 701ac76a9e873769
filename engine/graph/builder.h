#pragma once

#include "engine/graph/edge_list.h"
#include "engine/graph/position.h"

#include <map>

namespace heatprint {

/// What a source says about its edges' weights.
struct WeightSource {
    std::string column; ///< The edge column to take unless the options name another; may be empty.
    bool is_used_unasked = true;
    bool gaps_are_unusable = false; ///< Otherwise an edge without a weight is given 1.
    /// For each edge column that has one, its first value that is negative, infinite or text.
    std::map<std::string, Position> first_unusable;
};

/// Graphs and columns as a reader, a generator or a caller lists them, before any option applies.
struct CollectionParts {
    std::string name;
    std::string extension; ///< See Schema.
    EdgeList list;         ///< Its weights, if it has any, are taken as a column called "weight".
    WeightSource weights;
    std::vector<Column> graph_columns;
    std::vector<Column> node_columns;
    std::vector<std::string> graph_names; ///< Empty where the names are the indices.
    std::vector<std::string> node_names;  ///< Likewise.
    std::vector<int> coordinates;         ///< The node columns that are drawn as x, y and perhaps z.
    std::string target;                   ///< The graph column that the source offers as the target.
    std::string label_file;
    std::vector<ColumnRole> declared_roles; ///< Those that the format fixes. The user's overrule them.
    std::vector<Message> notes;
    bool notes_merged_edges = true; ///< A generator's repeated edges are of no interest.

    [[nodiscard]] int size() const { return static_cast<int>(list.first_node.size()) - 1; }
    [[nodiscard]] std::string graph_name(int index) const {
        return graph_names.empty() ? std::to_string(index) : graph_names[index];
    }
};

/// The one way to make a collection. Checks every index, length and weight, applies the options,
/// and gives each column its role. The options that concern files have been applied by the reader.
Collection build_collection(CollectionParts parts, const ImportOptions& options = {}, const Task& task = {});

} // namespace heatprint
