#include "engine/graph/set_graph.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>

namespace heatprint {
namespace {

bool are_adjacent(const Graph& graph, int u, int v) {
    return std::ranges::binary_search(graph.neighbours(u), v);
}

/// `find` gives the number of an ascending set, or −1 if it is none of the graph's.
template <std::size_t K>
void link_sets(const Graph& graph, SetGraph& sets, const Task& task, auto find) {
    for (std::size_t first = 0; first < sets.members.size(); first += K) {
        task.check();
        std::array<int, K> own{};
        std::copy_n(&sets.members[first], K, own.begin());
        for (std::size_t leaving = 0; leaving < K; ++leaving) {
            for (const int joining : graph.neighbours(own[leaving])) {
                if (std::ranges::find(own, joining) != own.end())
                    continue;
                auto other = own;
                other[leaving] = joining;
                std::ranges::sort(other);
                if (const int number = find(other); number >= 0)
                    sets.targets.push_back(number);
            }
        }
        sets.offsets.push_back(std::ssize(sets.targets));
    }
}

} // namespace

SetGraph all_pairs(const Graph& graph, const Task& task) {
    SetGraph sets{.k = 2};
    for (int v = 0; v < graph.size; ++v) {
        for (int u = 0; u < v; ++u) {
            sets.members.insert(sets.members.end(), {u, v});
            sets.is_clique.push_back(are_adjacent(graph, u, v) ? 1 : 0);
        }
    }
    link_sets<2>(graph, sets, task, [](const std::array<int, 2>& pair) {
        return static_cast<int>(std::int64_t{pair[1]} * (pair[1] - 1) / 2 + pair[0]);
    });
    return sets;
}

SetGraph connected_triples(const Graph& graph, const Task& task) {
    SetGraph sets{.k = 3};
    boost::unordered_flat_map<std::array<int, 3>, int> numbers;
    for (int middle = 0; middle < graph.size; ++middle) {
        task.check();
        const auto around = graph.neighbours(middle);
        for (std::size_t j = 0; j < around.size(); ++j) {
            for (std::size_t i = 0; i < j; ++i) {
                std::array triple{around[i], middle, around[j]};
                std::ranges::sort(triple);
                if (!numbers.try_emplace(triple, sets.size()).second)
                    continue;
                sets.members.insert(sets.members.end(), triple.begin(), triple.end());
                sets.is_clique.push_back(are_adjacent(graph, around[i], around[j]) ? 1 : 0);
            }
        }
    }
    link_sets<3>(graph, sets, task, [&](const std::array<int, 3>& triple) {
        const auto found = numbers.find(triple);
        return found == numbers.end() ? -1 : found->second;
    });
    return sets;
}

} // namespace heatprint
