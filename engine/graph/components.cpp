#include "engine/graph/components.h"

#include "engine/graph/traversal.h"

#include <algorithm>

namespace heatprint {

Components split_components(const Graph& graph) {
    Components components{.nodes = Traversal(graph).components()};
    std::ranges::stable_sort(components.nodes, std::greater(), &std::vector<int>::size);
    Collection& parts = components.parts;
    parts.targets.reserve(2 * graph.edge_count());
    std::vector<int> local(graph.size);
    for (const auto& nodes : components.nodes) {
        for (int i = 0; i < std::ssize(nodes); ++i)
            local[nodes[i]] = i;
        for (const int v : nodes) {
            for (const int u : graph.neighbours(v))
                parts.targets.push_back(local[u]);
            if (graph.weights != nullptr)
                parts.weights.insert(parts.weights.end(), graph.weights + graph.offsets[v],
                                     graph.weights + graph.offsets[v + 1]);
            parts.offsets.push_back(std::ssize(parts.targets));
        }
        parts.first_node.push_back(parts.first_node.back() + std::ssize(nodes));
    }
    return components;
}

} // namespace heatprint
