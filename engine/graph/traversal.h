#pragma once

#include "engine/graph/collection.h"

namespace heatprint {

/// Searches on one graph, by Boost.Graph. All ignore weights.
class Traversal {
public:
    explicit Traversal(const Graph& graph);

    /// The nodes of each connected component, in ascending order.
    [[nodiscard]] std::vector<std::vector<int>> components() const;
    /// Hops from `source` to every node of its component; 0 elsewhere.
    [[nodiscard]] std::vector<int> hops_from(int source) const;

private:
    struct BoostGraph;
    std::shared_ptr<const BoostGraph> graph_;
};

} // namespace heatprint
