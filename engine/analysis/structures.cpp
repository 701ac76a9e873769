#include "engine/analysis/structures.h"

#include "engine/graph/edge_list.h"
#include "engine/graph/structure.h"
#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace heatprint {
namespace {

constexpr int max_radius = 2;
/// Larger neighbourhoods could not be read in a picture.
constexpr int max_degree = 12;
/// Thousands of candidates are tried, so the best of them passes 3 by chance.
constexpr double least_z = 4;

struct Candidate {
    int node; ///< In the first of the graphs.
    int radius;
    std::vector<int> graphs;
};

std::vector<Candidate> gather(const Collection& collection, std::span<const int> graphs, const Task& task) {
    const Column* labels = collection.node_labels();
    std::vector<Candidate> candidates;
    boost::unordered_flat_map<std::uint64_t, std::size_t> places;
    for (const int index : graphs) {
        task.check();
        const Graph graph = collection.graph(index);
        std::vector<std::uint64_t> colours(graph.size, 0);
        std::vector<std::uint64_t> scratch(graph.size);
        for (int v = 0; labels != nullptr && v < graph.size; ++v)
            colours[v] = std::bit_cast<std::uint64_t>(labels->values[graph.first_node + v]);
        const auto is_small = [&](int v) { return graph.degree(v) <= max_degree; };
        for (int radius = 1; radius <= max_radius; ++radius) {
            refine_colours(graph, colours, scratch);
            for (int v = 0; v < graph.size; ++v) {
                if (!is_small(v) || (radius > 1 && !std::ranges::all_of(graph.neighbours(v), is_small)))
                    continue;
                const auto [place, is_new] = places.try_emplace(colours[v], candidates.size());
                if (is_new)
                    candidates.push_back({v, radius, {index}});
                else if (auto& owners = candidates[place->second].graphs; owners.back() != index)
                    owners.push_back(index);
            }
        }
    }
    return candidates;
}

Structure example_of(const Collection& collection, const Candidate& candidate) {
    const Graph graph = collection.graph(candidate.graphs.front());
    std::vector nodes{candidate.node};
    std::vector<Edge> edges;
    int core = 0;
    for (int radius = 0, next = 0; radius < candidate.radius || (radius == candidate.radius && core < 3);
         ++radius) {
        for (const auto end = std::ssize(nodes); next < end; ++next) {
            for (const int u :
                 graph.neighbours(nodes[next]).first(std::min(max_degree, graph.degree(nodes[next])))) {
                edges.push_back({next, static_cast<int>(std::ranges::find(nodes, u) - nodes.begin())});
                if (edges.back()[1] == std::ssize(nodes))
                    nodes.push_back(u);
            }
        }
        core = radius < candidate.radius ? static_cast<int>(nodes.size()) : core;
    }
    EdgeList list;
    list.add_graph(static_cast<int>(nodes.size()), edges);
    Collection example = simplify(list);
    if (const Column* labels = collection.node_labels()) {
        example.node_columns = {{labels->name, {}, labels->categories, labels->meanings}};
        example.schema.columns = {{Level::node, labels->name, Role::category}};
        for (const int v : nodes)
            example.node_columns[0].values.push_back(labels->values[graph.first_node + v]);
    }
    return {example, core, candidate.graphs};
}

} // namespace

std::vector<Structure> telling_structures(const Cohort& cohort, int group, std::size_t count,
                                          const Task& task) {
    const auto sample = leading_graphs(*cohort.collection, cohort.visible, 1'000'000);
    std::vector<int> graphs;
    std::ranges::copy_if(sample, std::back_inserter(graphs),
                         [&](int graph) { return !std::isnan(cohort.groups.values[graph]); });
    std::ranges::sort(graphs);
    const auto candidates = gather(*cohort.collection, graphs, task);
    std::vector<char> is_covered(cohort.collection->size(), 0);
    // How many are in the group, and how many there are.
    const auto tally = [&](std::span<const int> some, bool with_covered) {
        std::pair<double, double> counts;
        for (const int graph : some) {
            const bool is_counted = with_covered || is_covered[graph] == 0;
            counts.first += is_counted && cohort.groups.values[graph] == group ? 1 : 0;
            counts.second += is_counted ? 1 : 0;
        }
        return counts;
    };
    std::vector<Structure> found;
    while (found.size() < count && !candidates.empty()) {
        task.check();
        const auto [members, all] = tally(graphs, false);
        const auto z_score = [&, share = members / std::max(1.0, all)](const Candidate& candidate) {
            const auto [hits, owners] = tally(candidate.graphs, false);
            const double variance = owners * share * (1 - share) * (1 - owners / std::max(1.0, all));
            if (variance <= 0 || hits < 5)
                return 0.0;
            // Of two that tell about as much, the smaller says it better.
            const double discount = candidate.radius > 1 ? 0.95 : 1;
            return discount * (hits - owners * share) / std::sqrt(variance);
        };
        const Candidate& best = *std::ranges::max_element(candidates, {}, z_score);
        if (z_score(best) < least_z)
            break;
        const auto [hits, owners] = tally(best.graphs, true);
        const auto [size, total] = tally(graphs, true);
        found.push_back(example_of(*cohort.collection, best));
        found.back().inside = hits / size;
        found.back().outside = (owners - hits) / (total - size);
        for (const int graph : best.graphs)
            is_covered[graph] = 1;
    }
    return found;
}

} // namespace heatprint
