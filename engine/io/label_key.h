#pragma once

#include "engine/graph/builder.h"
#include "engine/io/table.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace heatprint {

/// Finds graphs by their names, their files' names or their numbers.
class GraphFinder {
public:
    static constexpr int ambiguous = -1;

    GraphFinder(const CollectionParts& parts, bool by_number);

    /// Nothing if no graph has the id, and `ambiguous` if several do.
    [[nodiscard]] std::optional<int> find(const std::string& id) const;
    /// Whether the graphs' names were set aside for their numbers.
    [[nodiscard]] bool is_by_number() const { return is_by_number_; }

private:
    using Index = boost::unordered_flat_map<std::string, int>;

    Index exact_;
    Index loose_;
    bool is_by_number_;
};

/// How the rows of a table of labels are matched to graphs.
struct LabelKey {
    std::optional<std::size_t> column; ///< None if the rows are in the graphs' order.
    bool has_header = false;
    GraphFinder finder;
};

/// The key that is `wanted`, as in ImportOptions::label_key. Without one, a column must name the graphs,
/// or hold their numbers under a fitting title: numbers that merely fit raise ChoiceNeeded.
LabelKey choose_label_key(const Table& table, const CollectionParts& parts, const std::string& wanted);

/// Whether the table has exactly one row for each graph, below any header.
bool has_row_for_each_graph(const Table& table, const CollectionParts& parts);

} // namespace heatprint
