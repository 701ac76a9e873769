#include "engine/graph/generators.h"

#include <algorithm>
#include <set>

namespace heatprint {
namespace {

int below(int count, Random& random) {
    return std::uniform_int_distribution(0, count - 1)(random);
}

} // namespace

std::vector<Edge> block_model(int nodes, int blocks, double inside, double between, Random& random) {
    std::vector<Edge> edges;
    for (int v = 0; v < nodes; ++v)
        for (int u = 0; u < v; ++u)
            if (std::bernoulli_distribution(u * blocks / nodes == v * blocks / nodes ? inside
                                                                                     : between)(random))
                edges.push_back({u, v});
    return edges;
}

std::vector<Edge> small_world(int nodes, int reach, double rewiring, Random& random) {
    std::vector<Edge> edges;
    for (int v = 0; v < nodes; ++v)
        for (int step = 1; step <= reach; ++step)
            edges.push_back(
                {v,
                 (v + (std::bernoulli_distribution(rewiring)(random) ? 1 + below(nodes - 1, random) : step)) %
                     nodes});
    return edges;
}

std::vector<Edge> preferential_attachment(int nodes, int links, Random& random) {
    std::vector<Edge> edges{{0, 1}};
    for (int v = 2; v < nodes; ++v) {
        std::set<int> chosen;
        while (std::ssize(chosen) < std::min(links, v)) {
            const int end = below(2 * static_cast<int>(edges.size()), random);
            chosen.insert(edges[end / 2][end % 2]);
        }
        for (const int u : chosen)
            edges.push_back({u, v});
    }
    return edges;
}

std::vector<Edge> random_tree(int nodes, Random& random) {
    std::vector<Edge> edges;
    for (int v = 1; v < nodes; ++v)
        edges.push_back({below(v, random), v});
    return edges;
}

// Starts from a circulant graph. Swapping the ends of two edges keeps every degree, and the
// chain of such swaps tends to the uniform distribution.
std::vector<Edge> random_regular(int nodes, int degree, Random& random) {
    const auto ordered = [](int u, int v) { return Edge{std::min(u, v), std::max(u, v)}; };
    std::set<Edge> present;
    for (int v = 0; v < nodes; ++v) {
        for (int step = 1; step <= degree / 2; ++step)
            present.insert(ordered(v, (v + step) % nodes));
        if (degree % 2 == 1)
            present.insert(ordered(v, (v + nodes / 2) % nodes));
    }
    std::vector<Edge> edges(present.begin(), present.end());
    const auto count = static_cast<int>(edges.size());
    for (int attempt = 0; attempt < 50 * count; ++attempt) {
        Edge& a = edges[below(count, random)];
        Edge& b = edges[below(count, random)];
        const int side = below(2, random);
        const Edge c = ordered(a[0], b[side]);
        const Edge d = ordered(a[1], b[1 - side]);
        if (c[0] == c[1] || d[0] == d[1] || present.contains(c) || present.contains(d))
            continue;
        present.erase(a);
        present.erase(b);
        present.insert({a = c, b = d});
    }
    return edges;
}

} // namespace heatprint
