#include "engine/graph/edge_list.h"

#include "engine/support/large_vector.h"

#include <algorithm>
#include <atomic>
#include <numeric>

namespace heatprint {
namespace {

/// One end of a listed edge. Sorting brings the repeats of a neighbour together.
struct Entry {
    int neighbour;
    int row;
    auto operator<=>(const Entry&) const = default;
};

struct Merged {
    std::atomic<std::int64_t> both_ways = 0;
    std::atomic<std::int64_t> repeated = 0;
};

/// Leaves one entry for each neighbour at the front, and returns how many.
int merge_repeats(std::span<Entry> entries, std::int64_t node, const EdgeList& list, std::int64_t& both_ways,
                  std::int64_t& repeated) {
    std::ranges::sort(entries);
    int kept = 0;
    for (std::size_t begin = 0, end = 0; begin < entries.size(); begin = end) {
        Entry best = entries[begin];
        std::size_t outgoing = 0;
        for (; end < entries.size() && entries[end].neighbour == best.neighbour; ++end) {
            outgoing += list.edges[entries[end].row][0] == node ? 1 : 0;
            if (!list.weights.empty() && list.weights[entries[end].row] > list.weights[best.row])
                best = entries[end];
        }
        if (best.neighbour > node) {
            const int directions = outgoing > 0 && outgoing < end - begin ? 2 : 1;
            both_ways += directions - 1;
            repeated += static_cast<std::int64_t>(end - begin) - directions;
        }
        entries[kept++] = best;
    }
    return kept;
}

} // namespace

void EdgeList::add_graph(int nodes, std::span<const Edge> local_edges) {
    if (first_node.back() + nodes > max_nodes || std::ssize(edges) + std::ssize(local_edges) > max_edge_rows)
        throw Error(message("a collection may have at most %1 nodes and %2 edges", max_nodes, max_edge_rows));
    const auto first = static_cast<int>(first_node.back());
    for (const auto [u, v] : local_edges)
        edges.push_back({first + u, first + v});
    first_node.push_back(first + nodes);
}

Collection simplify(const EdgeList& list, const Task& task) {
    const std::int64_t nodes = list.first_node.back();
    const auto rows = static_cast<int>(list.edges.size());
    const auto is_loop = [&](int row) { return list.edges[row][0] == list.edges[row][1]; };
    const auto is_edge = [&](int row) {
        return !is_loop(row) && (list.weights.empty() || list.weights[row] > 0);
    };

    auto start = large_vector<std::int64_t>(nodes + 2);
    std::int64_t loops = 0;
    for (int row = 0; row < rows; ++row) {
        loops += is_loop(row) ? 1 : 0;
        if (is_edge(row))
            for (const int end : list.edges[row])
                ++start[end + 2];
    }
    std::partial_sum(start.begin(), start.end(), start.begin());
    auto entries = large_vector<Entry>(start.back());
    for (int row = 0; row < rows; ++row) {
        if (const auto [u, v] = list.edges[row]; is_edge(row)) {
            entries[start[u + 1]++] = {v, row};
            entries[start[v + 1]++] = {u, row};
        }
    }

    Collection collection{.first_node = list.first_node, .offsets = large_vector<std::int64_t>(nodes + 1)};
    Merged merged;
    parallel_parts(nodes, 64, task, message("Building graphs"),
                   [&](int, std::int64_t begin, std::int64_t end) {
                       std::int64_t both_ways = 0;
                       std::int64_t repeated = 0;
                       for (std::int64_t node = begin; node < end; ++node)
                           collection.offsets[node + 1] =
                               merge_repeats({entries.data() + start[node], entries.data() + start[node + 1]},
                                             node, list, both_ways, repeated);
                       merged.both_ways += both_ways;
                       merged.repeated += repeated;
                   });
    std::partial_sum(collection.offsets.begin(), collection.offsets.end(), collection.offsets.begin());

    const std::int64_t slots = collection.offsets.back();
    collection.targets = large_vector<int>(slots);
    collection.weights.resize(list.weights.empty() ? 0 : slots);
    for (const Column& column : list.columns)
        collection.edge_columns.push_back(
            {column.name, std::vector<double>(slots), column.categories, column.meanings});
    parallel_for(collection.size(), task, {}, [&](std::int64_t graph) {
        const std::int64_t first = list.first_node[graph];
        for (std::int64_t node = first; node < list.first_node[graph + 1]; ++node) {
            for (std::int64_t slot = collection.offsets[node]; slot < collection.offsets[node + 1]; ++slot) {
                const Entry entry = entries[start[node] + slot - collection.offsets[node]];
                collection.targets[slot] = static_cast<int>(entry.neighbour - first);
                if (!list.weights.empty())
                    collection.weights[slot] = list.weights[entry.row];
                for (std::size_t c = 0; c < list.columns.size(); ++c)
                    collection.edge_columns[c].values[slot] = list.columns[c].values[entry.row];
            }
        }
    });

    if (merged.both_ways > 0)
        collection.notes.push_back(
            message("Edges listed in both directions, kept once: %1.", merged.both_ways.load()));
    if (merged.repeated > 0)
        collection.notes.push_back(message("Repeated edges merged: %1.", merged.repeated.load()));
    if (loops > 0)
        collection.notes.push_back(message("Self-loops dropped: %1.", loops));
    if (const std::int64_t weightless = rows - loops - std::ssize(entries) / 2; weightless > 0)
        collection.notes.push_back(message("Edges of zero weight dropped: %1.", weightless));
    return collection;
}

} // namespace heatprint
