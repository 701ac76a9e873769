#include "engine/graph/traversal.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>

namespace heatprint {

using SparseRows =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, unsigned, std::size_t>;

struct Traversal::BoostGraph : SparseRows {
    using SparseRows::SparseRows;
};

Traversal::Traversal(const Graph& graph) {
    std::vector<std::pair<unsigned, unsigned>> arcs;
    arcs.reserve(2 * graph.edge_count());
    for (int v = 0; v < graph.size; ++v)
        for (const int u : graph.neighbours(v))
            arcs.emplace_back(v, u);
    graph_ = std::make_shared<BoostGraph>(boost::edges_are_sorted, arcs.begin(), arcs.end(), graph.size);
}

std::vector<std::vector<int>> Traversal::components() const {
    const SparseRows& graph = *graph_;
    std::vector<std::vector<int>> result;
    std::vector<boost::default_color_type> colours(num_vertices(graph), boost::white_color);
    boost::queue<unsigned> queue;
    for (unsigned v = 0; v < colours.size(); ++v) {
        if (colours[v] != boost::white_color)
            continue;
        const auto record =
            boost::write_property(boost::typed_identity_property_map<unsigned>(),
                                  std::back_inserter(result.emplace_back()), boost::on_discover_vertex());
        boost::breadth_first_visit(graph, v, queue, boost::make_bfs_visitor(record), colours.data());
        std::ranges::sort(result.back());
    }
    return result;
}

std::vector<int> Traversal::hops_from(int source) const {
    const SparseRows& graph = *graph_;
    std::vector<int> hops(num_vertices(graph), 0);
    boost::breadth_first_search(
        graph, source,
        boost::visitor(boost::make_bfs_visitor(boost::record_distances(hops.data(), boost::on_tree_edge()))));
    return hops;
}

} // namespace heatprint
