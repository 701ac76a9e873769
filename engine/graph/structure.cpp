#include "engine/graph/structure.h"

#include "engine/graph/components.h"
#include "engine/graph/long_eccentricity.h"
#include "engine/graph/traversal.h"

#include "engine/support/grid.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace heatprint {

std::vector<double> strengths(const Graph& graph) {
    std::vector<double> sums(graph.size);
    for (int v = 0; v < graph.size; ++v)
        sums[v] = graph.weights == nullptr ? graph.degree(v)
                                           : std::accumulate(graph.weights + graph.offsets[v],
                                                             graph.weights + graph.offsets[v + 1], 0.0);
    return sums;
}

namespace {

/// Neighbours in common are the bits that two rows of the adjacency matrix share.
std::vector<double> dense_triangles(const Graph& graph, std::int64_t words) {
    Grid<std::uint64_t> rows(graph.size, words, 0);
    for (int v = 0; v < graph.size; ++v)
        for (const int u : graph.neighbours(v))
            rows(v, u / 64) |= std::uint64_t{1} << (u % 64);
    std::vector<double> counts(graph.size, 0);
    for (int v = 0; v < graph.size; ++v) {
        for (const int u : graph.neighbours(v)) {
            if (u > v)
                break;
            int shared = 0;
            for (std::int64_t word = 0; word < words; ++word)
                shared += std::popcount(rows(v, word) & rows(u, word));
            counts[u] += shared / 2.0;
            counts[v] += shared / 2.0;
        }
    }
    return counts;
}

} // namespace

std::vector<double> triangles(const Graph& graph) {
    if (const std::int64_t words = (graph.size + 63) / 64; graph.edge_count() > 3 * words * graph.size)
        return dense_triangles(graph, words);
    std::vector<double> counts(graph.size, 0);
    std::vector<int> marked_by(graph.size, -1);
    for (int v = 0; v < graph.size; ++v) {
        for (const int u : graph.neighbours(v))
            marked_by[u] = v;
        // Each edge is handled from its busier end, so only the shorter neighbour list is scanned.
        for (const int u : graph.neighbours(v)) {
            if (std::pair(graph.degree(u), u) > std::pair(graph.degree(v), v))
                continue;
            int shared = 0;
            for (const int w : graph.neighbours(u))
                shared += marked_by[w] == v ? 1 : 0;
            counts[u] += shared / 2.0;
            counts[v] += shared / 2.0;
        }
    }
    return counts;
}

std::vector<double> clustering(const Graph& graph) {
    return clustering(graph, triangles(graph));
}

std::vector<double> clustering(const Graph& graph, std::vector<double> values) {
    for (int v = 0; v < graph.size; ++v)
        if (const double degree = graph.degree(v); degree >= 2)
            values[v] *= 2 / (degree * (degree - 1));
    return values;
}

namespace {

// Breadth-first search from 64 sources at once, one bit each. Every hop is a pass over the whole graph,
// so it gives up on a long one.
std::optional<std::vector<double>> short_graph_eccentricities(const Graph& graph, const Task& task) {
    constexpr int max_hops = 128;
    std::atomic<bool> is_long = false;
    std::vector<double> result(graph.size, 0);
    parallel_for((graph.size + 63) / 64, task, {}, [&](std::int64_t block) {
        if (is_long)
            return;

        const auto first = static_cast<int>(block * 64);
        std::vector<std::uint64_t> reached(graph.size, 0);
        std::vector<std::uint64_t> next(graph.size);
        for (int v = first; v < std::min(first + 64, graph.size); ++v)
            reached[v] = std::uint64_t{1} << (v - first);
        std::uint64_t growing = ~std::uint64_t{0};
        for (int hops = 0; growing != 0; ++hops) {
            task.check();
            if (hops > max_hops) {
                is_long = true;
                return;
            }

            std::uint64_t grew = 0;
            for (int v = 0; v < graph.size; ++v) {
                std::uint64_t sources = reached[v];
                for (const int u : graph.neighbours(v))
                    sources |= reached[u];
                grew |= sources ^ reached[v];
                next[v] = sources;
            }
            for (std::uint64_t ended = growing & ~grew; ended != 0; ended &= ended - 1)
                if (const int source = first + std::countr_zero(ended); source < graph.size)
                    result[source] = hops;
            growing = grew;
            reached.swap(next);
        }
    });
    if (is_long)
        return std::nullopt;
    return result;
}

// For any source s, ecc(v) ≥ d(v, s) and ecc(v) ≥ ecc(s) − d(v, s). The next two sources are the
// nodes farthest from those before them: in sum, and from the nearest.
std::vector<double> bounded_eccentricities(const Graph& connected, const Task& task) {
    constexpr int rounds = 12;
    const Traversal traversal(connected);
    std::vector<double> bounds(connected.size, 0);
    std::vector<int> nearest(connected.size, connected.size);
    std::vector<std::int64_t> total(connected.size, 0);
    std::array<std::int64_t, 2> sources{0, connected.size - 1};
    for (int round = 0; round < rounds; ++round) {
        task.report(message("Bounding eccentricity"), static_cast<double>(round) / rounds);
        std::array<std::vector<int>, 2> found;
        parallel_for(2, task, {},
                     [&](std::int64_t i) { found[i] = traversal.hops_from(static_cast<int>(sources[i])); });
        for (const auto& hops : found) {
            const int reach = std::ranges::max(hops);
            for (int v = 0; v < connected.size; ++v) {
                bounds[v] = std::max({static_cast<int>(bounds[v]), hops[v], reach - hops[v]});
                nearest[v] = std::min(nearest[v], hops[v]);
                total[v] = nearest[v] > 0 ? total[v] + hops[v] : 0;
            }
        }
        sources[0] = std::ranges::max_element(total) - total.begin();
        nearest[sources[0]] = 0;
        sources[1] = std::ranges::max_element(nearest) - nearest.begin();
    }
    return bounds;
}

std::vector<double> component_eccentricities(const Graph& connected, const Task& task) {
    if (connected.is_large())
        return bounded_eccentricities(connected, task);
    if (auto found = short_graph_eccentricities(connected, task))
        return std::move(*found);
    return long_graph_eccentricities(connected, task);
}

} // namespace

std::vector<double> eccentricities(const Graph& graph, const Task& task) {
    if (!graph.is_large())
        if (auto found = short_graph_eccentricities(graph, task))
            return std::move(*found);

    const auto [parts, nodes] = split_components(graph);
    std::vector<double> result(graph.size);
    for (int part = 0; part < parts.size(); ++part) {
        const auto values = component_eccentricities(parts.graph(part), task);
        for (std::size_t i = 0; i < values.size(); ++i)
            result[nodes[part][i]] = values[i];
    }
    return result;
}

void refine_colours(const Graph& graph, std::vector<std::uint64_t>& colours,
                    std::vector<std::uint64_t>& scratch) {
    for (int v = 0; v < graph.size; ++v)
        scratch[v] = mix(colours[v], 1);
    for (int v = 0; v < graph.size; ++v) {
        std::uint64_t around = 0;
        for (const int u : graph.neighbours(v))
            around += scratch[u];
        colours[v] = mix(mix(colours[v], 2), around);
    }
}

} // namespace heatprint
