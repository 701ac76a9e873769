#include "engine/features/graph_features.h"

#include "engine/features/node_labeller.h"
#include "engine/graph/structure.h"
#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

using Keys = std::vector<std::uint64_t>;
using Counts = std::vector<std::pair<std::uint64_t, float>>;

constexpr std::uint64_t key_in(std::uint64_t round, std::uint64_t hash) {
    return round << 61 | hash >> 3;
}

Counts path_counts(const Graph& graph, const Keys& labels, const Task& task) {
    if (graph.is_large())
        throw Error(
            message("ShortestPath compares all pairs of nodes, and takes graphs of up to %1; one has %2",
                    large_graph_nodes, graph.size));
    boost::unordered_flat_map<std::uint64_t, std::int64_t> pairs;
    std::vector<int> queue(graph.size);
    std::vector<int> seen_from(graph.size, -1);
    for (int source = 0; source < graph.size; ++source) {
        task.check();
        queue[0] = seen_from[source] = source;
        for (int next = 0, end = 1, distance = 1; next < end; ++distance) {
            const std::uint64_t start = mix(labels[source], distance);
            for (const int level_end = end; next < level_end && end < graph.size; ++next) {
                for (const int u : graph.neighbours(queue[next])) {
                    if (std::exchange(seen_from[u], source) != source) {
                        queue[end++] = u;
                        ++pairs[start + labels[u]];
                    }
                }
            }
            next = end == graph.size ? end : next;
        }
    }
    Counts counts;
    for (const auto& [hash, count] : pairs)
        counts.emplace_back(key_in(0, hash), static_cast<float>(count));
    std::ranges::sort(counts);
    return counts;
}

Counts colour_counts(const Graph& graph, Keys colours, const FeatureSpec& spec) {
    Counts counts;
    Keys other(graph.size);
    for (int round = 0; round <= spec.rounds; ++round) {
        if (round > 0)
            refine_colours(graph, colours, other);
        other = colours;
        std::ranges::sort(other);
        for (int v = 0, earlier = 0; v < graph.size; ++v) {
            earlier = v > 0 && other[v] == other[v - 1] ? earlier + 1 : 0;
            if (spec.kernel == GraphKernel::wl && earlier > 0)
                ++counts.back().second;
            else
                counts.emplace_back(key_in(round, mix(other[v], earlier)), 1);
        }
    }
    return counts;
}

class FeatureCounter {
public:
    FeatureCounter(const Collection& collection, const FeatureSpec& spec)
        : collection_(collection), spec_(spec), labeller_(collection, spec.label_columns) {}

    Counts operator()(int index, const Task& task) const {
        const Graph graph = collection_.graph(index);
        Keys labels = labeller_.labels(graph);
        Counts counts = spec_.kernel == GraphKernel::shortest_path
                            ? path_counts(graph, labels, task)
                            : colour_counts(graph, std::move(labels), spec_);
        double squares = 0;
        for (const auto& [key, count] : counts)
            squares += static_cast<double>(count) * count;
        const double scale = spec_.normalised ? 1 / std::sqrt(squares) : 1;
        for (auto& [key, count] : counts)
            count = static_cast<float>(count * scale);
        return counts;
    }

private:
    const Collection& collection_;
    const FeatureSpec& spec_;
    NodeLabeller labeller_;
};

} // namespace

FeatureTable count_features(const Collection& collection, std::span<const int> graphs,
                            const FeatureSpec& spec, const Task& task) {
    constexpr std::size_t at_once = 1024;
    const FeatureCounter count(collection, spec);
    FeatureTable table;
    boost::unordered_flat_map<std::uint64_t, int> columns;
    for (std::size_t first = 0; first < graphs.size(); first += at_once) {
        std::vector<Counts> some(std::min(at_once, graphs.size() - first));
        parallel_for(std::ssize(some), task, {},
                     [&](std::int64_t i) { some[i] = count(graphs[first + i], task); });
        for (const Counts& counts : some) {
            auto& row = table.rows.emplace_back();
            row.reserve(counts.size());
            for (const auto& [key, value] : counts) {
                const auto [place, is_new] = columns.try_emplace(key, static_cast<int>(table.keys.size()));
                if (is_new)
                    table.keys.push_back(key);
                row.push_back({place->second, value});
            }
        }
    }
    return table;
}

Grid<float> weigh_features(const Collection& collection, std::span<const int> graphs, const FeatureSpec& spec,
                           std::span<const std::uint64_t> keys, const Grid<float>& weights,
                           const Task& task) {
    const FeatureCounter count(collection, spec);
    Grid<float> sums(std::ssize(graphs), weights.columns());
    parallel_for(sums.rows(), task, {}, [&](std::int64_t i) {
        std::vector<double> own(sums.columns(), 0);
        for (const auto& [key, value] : count(graphs[i], task))
            if (const auto found = std::ranges::lower_bound(keys, key); found != keys.end() && *found == key)
                for (std::int64_t k = 0; k < sums.columns(); ++k)
                    own[k] += value * weights(found - keys.begin(), k);
        std::ranges::copy(own, sums.row(i).begin());
    });
    return sums;
}

void sort_weights(std::vector<std::uint64_t>& keys, Grid<float>& weights) {
    auto order = indices(std::ssize(keys));
    std::erase_if(order,
                  [&](int row) { return std::ranges::count(weights.row(row), 0) == weights.columns(); });
    std::ranges::stable_sort(order, {}, [&](int row) { return keys[row]; });
    Keys distinct;
    for (const int row : order)
        if (distinct.empty() || distinct.back() != keys[row])
            distinct.push_back(keys[row]);
    // Model files hold no empty arrays.
    distinct.resize(std::max<std::size_t>(1, distinct.size()));
    Grid<float> sums(std::ssize(distinct), weights.columns(), 0);
    for (std::int64_t at = 0; const int row : order) {
        at += distinct[at] == keys[row] ? 0 : 1;
        std::ranges::transform(sums.row(at), weights.row(row), sums.row(at).begin(), std::plus());
    }
    keys = std::move(distinct);
    weights = std::move(sums);
}

double max_features(const Collection& collection, GraphKernel kernel) {
    if (kernel != GraphKernel::shortest_path)
        return (default_wl_rounds + 1.0) * static_cast<double>(collection.node_count());
    double labels = 1;
    for (const std::string& name : collection.schema.names(Level::node, Role::category))
        labels *= std::max(
            2.0, static_cast<double>(require_column(collection.node_columns, name).categories.size()));

    double total = 0;
    for (int graph = 0; graph < collection.size(); ++graph) {
        const double nodes = collection.graph(graph).size;
        total += nodes * std::min(nodes, labels * labels);
    }
    return total;
}

} // namespace heatprint
