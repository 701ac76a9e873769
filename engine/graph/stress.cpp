#include "engine/graph/stress.h"

#include "engine/graph/traversal.h"
#include "engine/support/grid.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace heatprint {
namespace {

/// Node u wants to be `length` away from v. A pivot v stands for many nodes and is not moved.
struct Spring {
    int u;
    int v;
    float length;
    float weight;
    bool moves_v = true;
};

/// Like a molecule: no busy node, and few more edges than a tree.
bool is_skeletal(const Graph& graph) {
    for (int v = 0; v < graph.size; ++v)
        if (graph.degree(v) > 4)
            return false;
    return graph.edge_count() <= graph.size * 4 / 3;
}

/// Extends `ring` into the rings of up to eight nodes that have no shortcut, and gives their
/// pairs the distances of a regular polygon. The smallest ring of a pair decides.
void shape_rings(const Graph& graph, const Grid<int>& hops, std::vector<int>& ring, Grid<int>& ring_size) {
    const auto size = static_cast<int>(ring.size());
    for (const int next : graph.neighbours(ring.back())) {
        if (next > ring.front() && size < 8 && std::ranges::find(ring, next) == ring.end()) {
            ring.push_back(next);
            shape_rings(graph, hops, ring, ring_size);
            ring.pop_back();
        }
        if (next != ring.front() || size < 3)
            continue;
        const auto opposite = [&](int i) { return hops(ring[i], ring[(i + size / 2) % size]) == size / 2; };
        if (std::ranges::all_of(indices(size), opposite))
            for (const int u : ring)
                for (const int v : ring)
                    ring_size(u, v) = ring_size(u, v) == 0 ? size : std::min(ring_size(u, v), size);
    }
}

/// The distance after `hops` bonds along a regular polygon, or along a chain zigzagging at 120°.
float bond_distance(int hops, int ring_size) {
    const auto k = static_cast<float>(hops);
    if (ring_size == 0)
        return std::sqrt(0.75F * k * k + (hops % 2 == 1 ? 0.25F : 0));
    const float angle = std::numbers::pi_v<float> / static_cast<float>(ring_size);
    return std::sin(k * angle) / std::sin(angle);
}

std::vector<Spring> all_pairs(const Graph& graph) {
    const Traversal traversal(graph);
    Grid<int> hops(graph.size, graph.size);
    for (int v = 0; v < graph.size; ++v)
        std::ranges::copy(traversal.hops_from(v), hops.row(v).begin());
    const bool skeletal = is_skeletal(graph);
    Grid<int> ring_size(graph.size, graph.size, 0);
    for (int v = 0; skeletal && v < graph.size; ++v) {
        std::vector<int> ring{v};
        shape_rings(graph, hops, ring, ring_size);
    }
    std::vector<Spring> springs;
    for (int v = 0; v < graph.size; ++v) {
        for (int u = 0; u < v; ++u) {
            const auto k = static_cast<float>(hops(u, v));
            if (skeletal)
                springs.push_back({u, v, bond_distance(hops(u, v), ring_size(u, v)),
                                   ring_size(u, v) > 0 ? 1 : 1 / (k * k * k * (k > 2 ? 2 : 1))});
            else
                springs.push_back({u, v, k, 1 / (k * k)});
        }
    }
    return springs;
}

std::vector<Spring> pivot_pairs(const Graph& graph, int pivots, const Task& task) {
    std::vector<Spring> springs;
    for (int v = 0; v < graph.size; ++v) {
        const auto around = graph.neighbours(v);
        for (std::size_t i = 0; i < around.size(); ++i) {
            if (around[i] < v)
                springs.push_back({around[i], v, 1, 1});
            // Leaves of one hub are equally far from every pivot; only this parts them.
            const int other = around[mix(v, i) % around.size()];
            if (other != around[i] && graph.degree(other) + graph.degree(around[i]) <= 6)
                springs.push_back({around[i], other, 1.6F, 0.25F});
        }
    }
    const Traversal traversal(graph);
    const auto order = shuffled(indices(graph.size), 0);
    const float represented = std::sqrt(static_cast<float>(graph.size) / static_cast<float>(pivots));
    for (const int pivot : std::span(order).first(pivots)) {
        task.check();
        const auto hops = traversal.hops_from(pivot);
        for (int u = 0; u < graph.size; ++u)
            if (const auto k = static_cast<float>(hops[u]); k > 1)
                springs.push_back({u, pivot, k, std::min(1.0F, represented / (k * k)), false});
    }
    return springs;
}

float distance(const Point& a, const Point& b) {
    const Point apart{a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    return std::sqrt(apart[0] * apart[0] + apart[1] * apart[1] + apart[2] * apart[2] + 1e-9F);
}

/// Brings the ends of a spring, now `length` apart, closer by `amount`.
void pull(std::vector<Point>& points, const Spring& spring, float length, float amount) {
    for (int axis = 0; axis < 3; ++axis) {
        const float step = amount / (2 * length) * (points[spring.u][axis] - points[spring.v][axis]);
        points[spring.u][axis] -= step;
        points[spring.v][axis] += spring.moves_v ? step : 0;
    }
}

/// Returns the stress met during the last sweep.
double relax(std::vector<Point>& points, std::vector<Spring>& springs, int sweeps, std::mt19937& random,
             const Task& task) {
    const float lightest = std::ranges::min(springs, {}, &Spring::weight).weight;
    std::ranges::shuffle(springs, random);
    double stress = 0;
    for (const double rate : log_spaced({1 / lightest, 0.02}, sweeps)) {
        task.check();
        stress = 0;
        for (const Spring& spring : springs) {
            const float length = distance(points[spring.u], points[spring.v]);
            const float excess = length - spring.length;
            stress += spring.weight * excess * excess;
            pull(points, spring, length, std::min(1.0F, static_cast<float>(rate) * spring.weight) * excess);
        }
    }
    return stress;
}

/// Nodes with the same neighbours feel almost the same springs, and end up on top of one another.
void part_overlaps(std::vector<Point>& points, const std::vector<Spring>& pairs) {
    constexpr float least_gap = 0.4F;
    for (int round = 0; round < 20; ++round)
        for (const Spring& pair : pairs)
            if (const float length = distance(points[pair.u], points[pair.v]); length < least_gap)
                pull(points, pair, length, length - least_gap);
}

} // namespace

std::vector<Point> minimise_stress(const Graph& graph, LayoutOptions options, const Task& task) {
    std::vector<Point> best(graph.size, Point{});
    if (graph.size == 1)
        return best;
    const int most_for_all_pairs = options.quick ? 150 : 1200;
    auto springs = graph.size <= most_for_all_pairs ? all_pairs(graph)
                                                    : pivot_pairs(graph, options.quick ? 25 : 120, task);
    // A small graph is cheap to try several times, and its tangles are the easiest to see.
    const auto tries = std::clamp<std::int64_t>(8000 / std::ssize(springs), 1, 12);
    const int sweeps = graph.size <= 150 ? 80 : 25;
    std::mt19937 random(graph.size);
    double least = HUGE_VAL;
    for (int attempt = 0; attempt < tries; ++attempt) {
        std::vector<Point> points(graph.size, Point{});
        for (Point& point : points)
            for (int axis = 0; axis < options.dimensions; ++axis)
                point[axis] = std::uniform_real_distribution<float>()(random);
        if (const double stress = relax(points, springs, sweeps, random, task); stress < least) {
            least = stress;
            best = std::move(points);
        }
    }
    if (graph.size <= most_for_all_pairs)
        part_overlaps(best, springs);
    return best;
}

} // namespace heatprint
