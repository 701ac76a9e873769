// A few searches bound every eccentricity from both sides, which settles paths, trees and grids. Rings
// and their like are then cut into patches: a path that leaves a patch passes through its border, so
// searches from the few border nodes serve all the nodes within.
#include "engine/graph/long_eccentricity.h"

#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>

namespace heatprint {
namespace {

constexpr int unreached = 1 << 29;
constexpr int max_bounding_searches = 32;
constexpr std::size_t max_patch_nodes = 512;

/// Breadth first through the nodes that `admits`, into `hops`, where they must be `unreached`. Returns
/// them in the order reached, at most `limit`.
std::vector<int> search(const Graph& graph, int source, std::vector<int>& hops, std::size_t limit,
                        auto admits) {
    std::vector<int> reached{source};
    reached.reserve(limit);
    hops[source] = 0;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const int v = reached[next];
        for (const int u : graph.neighbours(v)) {
            if (hops[u] == unreached && reached.size() < limit && admits(u)) {
                hops[u] = hops[v] + 1;
                reached.push_back(u);
            }
        }
    }
    return reached;
}

bool any_node(int /*node*/) {
    return true;
}

std::vector<int> hops_from(const Graph& graph, int source) {
    std::vector<int> hops(graph.size, unreached);
    search(graph, source, hops, graph.size, [](int) { return true; });
    return hops;
}

/// For any source s, max(d(v, s), ecc(s) − d(v, s)) ≤ ecc(v) ≤ ecc(s) + d(v, s). Sources are by turns the
/// most remote and the most central of the open nodes. −1 where the bounds differ.
std::vector<double> settle_by_bounds(const Graph& graph, const Task& task) {
    std::vector<int> lower(graph.size, 0);
    std::vector<int> upper(graph.size, unreached);
    std::vector<int> open = indices(graph.size);
    for (int round = 0; round < max_bounding_searches && !open.empty(); ++round) {
        task.check();
        const int source = round % 2 == 0 ? std::ranges::min(open, {}, [&](int v) { return lower[v]; })
                                          : std::ranges::max(open, {}, [&](int v) { return upper[v]; });
        const auto hops = hops_from(graph, source);
        const int reach = std::ranges::max(hops);
        for (const int v : open) {
            lower[v] = std::max({lower[v], hops[v], reach - hops[v]});
            upper[v] = std::min(upper[v], reach + hops[v]);
        }
        std::erase_if(open, [&](int v) { return lower[v] == upper[v]; });
    }

    std::vector<double> settled(lower.begin(), lower.end());
    for (const int v : open)
        settled[v] = -1;
    return settled;
}

struct Patches {
    std::vector<std::vector<int>> nodes;
    std::vector<int> patch_of;
};

/// Connected patches, each grown beside the earlier ones.
Patches cut_into_patches(const Graph& graph) {
    std::vector<int> hops(graph.size, unreached);
    const auto seeds = search(graph, 0, hops, graph.size, any_node);
    std::ranges::fill(hops, unreached);

    Patches patches{.patch_of = std::vector<int>(graph.size)};
    for (const int seed : seeds) {
        if (hops[seed] != unreached)
            continue;
        auto nodes = search(graph, seed, hops, max_patch_nodes, any_node);
        for (const int v : nodes)
            patches.patch_of[v] = static_cast<int>(patches.nodes.size());
        patches.nodes.push_back(std::move(nodes));
    }
    return patches;
}

/// Outside nodes whose distances to the border differ by a constant lie in one direction from the whole
/// patch. Only the farthest of each direction can be a node's farthest.
std::vector<int> farthest_outside(const std::vector<std::vector<int>>& from_border, const Patches& patches,
                                  int patch) {
    const std::vector<int>& first = from_border.front();
    std::vector<std::uint64_t> hashes(first.size());
    for (const auto& hops : from_border)
        for (std::size_t v = 0; v < hashes.size(); ++v)
            hashes[v] = mix(hashes[v], hops[v] - first[v]);

    const auto hash = [&](int v) { return hashes[v]; };
    const auto is_same_direction = [&](int u, int v) {
        return std::ranges::all_of(
            from_border, [&](const auto& hops) { return hops[u] - first[u] == hops[v] - first[v]; });
    };
    boost::unordered_flat_set<int, decltype(hash), decltype(is_same_direction)> farthest(0, hash,
                                                                                         is_same_direction);
    for (int v = 0; v < std::ssize(first); ++v) {
        if (patches.patch_of[v] == patch)
            continue;
        const auto [rival, is_new] = farthest.insert(v);
        if (!is_new && first[v] > first[*rival]) {
            farthest.erase(rival);
            farthest.insert(v);
        }
    }
    return {farthest.begin(), farthest.end()};
}

void settle_patch(const Graph& graph, const Patches& patches, int patch, std::vector<double>& result,
                  const Task& task) {
    const std::vector<int>& nodes = patches.nodes[patch];
    const auto is_inside = [&](int v) { return patches.patch_of[v] == patch; };
    std::vector<int> open = nodes;
    std::erase_if(open, [&](int v) { return result[v] >= 0; });
    std::vector<int> border = nodes;
    std::erase_if(border, [&](int v) { return std::ranges::all_of(graph.neighbours(v), is_inside); });

    if (border.empty() || 3 * border.size() > open.size()) {
        for (const int v : open) {
            task.check();
            result[v] = std::ranges::max(hops_from(graph, v));
        }
        return;
    }

    std::vector<std::vector<int>> from_border;
    from_border.reserve(border.size());
    for (const int gate : border)
        from_border.push_back(hops_from(graph, gate));

    // The patch's nodes come first among the ends that paths may have.
    std::vector<int> ends = nodes;
    std::ranges::copy(farthest_outside(from_border, patches, patch), std::back_inserter(ends));
    std::vector<std::vector<int>> to_ends(border.size());
    for (std::size_t gate = 0; gate < border.size(); ++gate)
        for (const int end : ends)
            to_ends[gate].push_back(from_border[gate][end]);

    std::vector<int> within(graph.size, unreached);
    std::vector<int> shortest;
    for (const int v : open) {
        task.check();
        search(graph, v, within, nodes.size(), is_inside);
        shortest.assign(ends.size(), unreached);
        for (std::size_t i = 0; i < nodes.size(); ++i)
            std::swap(shortest[i], within[nodes[i]]);

        for (std::size_t gate = 0; gate < border.size(); ++gate) {
            const int to_gate = from_border[gate][v];
            for (std::size_t i = 0; i < shortest.size(); ++i)
                shortest[i] = std::min(shortest[i], to_gate + to_ends[gate][i]);
        }
        result[v] = std::ranges::max(shortest);
    }
}

} // namespace

std::vector<double> long_graph_eccentricities(const Graph& connected, const Task& task) {
    std::vector<double> result = settle_by_bounds(connected, task);
    if (std::ranges::min(result) >= 0)
        return result;

    const Patches patches = cut_into_patches(connected);
    parallel_for(std::ssize(patches.nodes), task, {}, [&](std::int64_t patch) {
        settle_patch(connected, patches, static_cast<int>(patch), result, task);
    });
    return result;
}

} // namespace heatprint
