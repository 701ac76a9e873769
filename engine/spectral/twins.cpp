#include "engine/spectral/twins.h"

#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace heatprint {
namespace {

bool are_twins(const Graph& graph, int u, int v) {
    const auto others = [&](int node) {
        return graph.neighbours(node) | std::views::filter([=](int w) { return w != u && w != v; });
    };
    return graph.degree(u) == graph.degree(v) && std::ranges::equal(others(u), others(v));
}

} // namespace

TwinQuotient merge_twins(const Graph& graph) {
    TwinQuotient quotient{.class_of = std::vector<int>(graph.size)};
    std::vector<std::uint64_t> hashes(graph.size);
    for (int v = 0; v < graph.size; ++v)
        hashes[v] = mix(0, v);
    std::vector<int> firsts;
    boost::unordered_flat_map<std::uint64_t, int> seen(2 * hashes.size());
    for (int v = 0; v < graph.size; ++v) {
        std::uint64_t around = 0;
        for (const int u : graph.neighbours(v))
            around += hashes[u];
        int twin = v;
        for (const std::uint64_t hash : {around, around + hashes[v]})
            if (const int other = seen.try_emplace(hash, v).first->second;
                other != v && graph.degree(v) > 0 && are_twins(graph, other, v))
                twin = other;
        quotient.class_of[v] = twin == v ? static_cast<int>(firsts.size()) : quotient.class_of[twin];
        if (twin == v)
            firsts.push_back(v);
        quotient.sizes.resize(firsts.size());
        ++quotient.sizes[quotient.class_of[v]];
    }

    std::vector<double> scales(firsts.size());
    for (std::size_t i = 0; i < firsts.size(); ++i)
        scales[i] =
            std::sqrt(quotient.sizes[i] / std::max(1.0, static_cast<double>(graph.degree(firsts[i]))));
    auto& entries = quotient.matrix.entries;
    for (int i = 0; const int v : firsts) {
        double inner = 0;
        for (const int u : graph.neighbours(v)) {
            if (const int j = quotient.class_of[u]; j == i)
                inner = -1.0 / graph.degree(v);
            else if (firsts[j] == u)
                entries.push_back({j, scales[i] * scales[j]});
        }
        if (inner != 0 || graph.degree(v) == 0)
            entries.push_back({i, inner != 0 ? (1 - quotient.sizes[i]) * inner : 1});
        quotient.inner_eigenvalues.push_back(inner);
        quotient.matrix.offsets.push_back(std::ssize(entries));
        ++i;
    }
    return quotient;
}

} // namespace heatprint
