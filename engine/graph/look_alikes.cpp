#include "engine/graph/look_alikes.h"

#include "engine/graph/structure.h"
#include "engine/support/numbers.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

using Hash = std::uint64_t;

/// All gaps are alike, and so are 0 and −0.
Hash bits_of(double value) {
    return std::isnan(value) ? 1 : std::bit_cast<Hash>(value + 0.0);
}

/// Colours of one graph's nodes that do not depend on their order. Kept from graph to graph for its memory.
class Colouring {
public:
    explicit Colouring(const std::vector<const Column*>& inputs) : inputs_(inputs) {}

    /// Two rounds of Weisfeiler–Leman refinement tell most graphs apart.
    Hash quick_hash(const Graph& graph) {
        start(graph);
        refine();
        refine();
        return sum();
    }

    /// Refinement to the end, and again after telling the remaining ties apart by their surroundings.
    Hash thorough_hash(const Graph& graph) {
        start(graph);
        const bool has_ties = refine_fully();
        if (has_ties && !is_tree()) {
            add_surroundings();
            add_shared_neighbourhoods();
            refine_fully();
        }
        return sum();
    }

private:
    void start(const Graph& graph) {
        graph_ = graph;
        colours_.resize(graph.size);
        scratch_.resize(graph.size);
        for (int v = 0; v < graph.size; ++v)
            colours_[v] = graph.degree(v);
        for (const Column* input : inputs_)
            for (int v = 0; v < graph.size; ++v)
                colours_[v] = mix(colours_[v], bits_of(input->values[graph.first_node + v]));
    }

    void refine() {
        if (graph_.weights == nullptr) {
            refine_colours(graph_, colours_, scratch_);
            return;
        }

        for (int v = 0; v < graph_.size; ++v) {
            Hash around = 0;
            for (std::int64_t slot = graph_.offsets[v]; slot < graph_.offsets[v + 1]; ++slot)
                around += mix(colours_[graph_.targets[slot]], bits_of(graph_.weights[slot]));
            scratch_[v] = mix(colours_[v], around);
        }
        colours_.swap(scratch_);
    }

    /// Until a round splits no colour; long paths are cut off. Returns whether nodes still share colours.
    bool refine_fully() {
        constexpr int max_rounds = 32;
        std::int64_t distinct = 0;
        for (int round = 0; round < max_rounds; ++round) {
            refine();
            scratch_ = colours_;
            std::ranges::sort(scratch_);
            const std::int64_t now = std::ranges::unique(scratch_).begin() - scratch_.begin();
            if (now == distinct)
                break;
            distinct = now;
        }
        return distinct < graph_.size;
    }

    /// Refinement alone tells all trees apart.
    bool is_tree() {
        if (graph_.edge_count() != graph_.size - 1)
            return false;
        hops_.assign(graph_.size, -1);
        paths_.resize(graph_.size);
        search_from(0, 2 * graph_.edge_count());
        return std::ssize(reached_) == graph_.size;
    }

    /// Each node's triangles, and the colours that it sees at each distance by how many shortest paths.
    void add_surroundings() {
        constexpr std::int64_t max_slots = 1024;
        const auto through = triangles(graph_);
        hops_.assign(graph_.size, -1);
        paths_.resize(graph_.size);
        for (int v = 0; v < graph_.size; ++v) {
            scratch_[v] = mix(colours_[v], bits_of(through[v]));
            if (graph_.degree(v) < 2)
                continue;

            search_from(v, max_slots);
            for (const int u : reached_) {
                scratch_[v] += mix(mix(colours_[u], hops_[u]), paths_[u]);
                hops_[u] = -1;
            }
        }
        colours_.swap(scratch_);
    }

    /// In a strongly regular graph all nodes have the same distances. What differs is how the neighbours
    /// that two nodes share are joined among themselves. For regular graphs whose rows fit in a word.
    void add_shared_neighbourhoods() {
        constexpr int max_size = 64;
        if (graph_.size > max_size)
            return;

        std::array<std::uint64_t, max_size> rows{};
        for (int v = 0; v < graph_.size; ++v) {
            if (graph_.degree(v) != graph_.degree(0))
                return;
            for (const int u : graph_.neighbours(v))
                rows[v] |= std::uint64_t{1} << u;
        }

        for (int v = 0; v < graph_.size; ++v) {
            for (int u = 0; u < v; ++u) {
                const std::uint64_t shared = rows[v] & rows[u];
                Hash degrees = (rows[v] >> u) & 1;
                for (std::uint64_t rest = shared; rest != 0; rest &= rest - 1)
                    degrees += mix(0, std::popcount(rows[std::countr_zero(rest)] & shared));

                const Hash pair = mix(degrees, 1);
                colours_[v] += pair;
                colours_[u] += pair;
            }
        }
    }

    /// Breadth first, by whole levels while their edges fit in `slots`, so that the order of nodes
    /// does not matter.
    void search_from(int source, std::int64_t slots) {
        reached_.assign(1, source);
        hops_[source] = 0;
        paths_[source] = 1;
        for (std::size_t begin = 0; begin < reached_.size();) {
            const std::size_t end = reached_.size();
            for (std::size_t i = begin; i < end; ++i)
                slots -= graph_.degree(reached_[i]);
            if (slots < 0)
                return;

            for (; begin < end; ++begin)
                step_from(reached_[begin]);
        }
    }

    void step_from(int v) {
        for (const int u : graph_.neighbours(v)) {
            if (hops_[u] < 0) {
                hops_[u] = hops_[v] + 1;
                paths_[u] = 0;
                reached_.push_back(u);
            }
            if (hops_[u] > hops_[v])
                paths_[u] += paths_[v];
        }
    }

    [[nodiscard]] Hash sum() const { return std::accumulate(colours_.begin(), colours_.end(), Hash{0}); }

    const std::vector<const Column*>& inputs_;
    Graph graph_;
    std::vector<Hash> colours_;
    std::vector<Hash> scratch_;
    std::vector<int> reached_;
    std::vector<int> hops_; ///< −1 outside the last search.
    std::vector<Hash> paths_;
};

/// For each graph, the first with the same hash.
std::vector<int> first_with_same(const std::vector<Hash>& hashes) {
    boost::unordered_flat_map<Hash, int> first(hashes.size());
    std::vector<int> groups(hashes.size());
    for (int graph = 0; graph < std::ssize(hashes); ++graph)
        groups[graph] = first.try_emplace(hashes[graph], graph).first->second;
    return groups;
}

std::vector<int> graphs_in_company(const std::vector<int>& groups) {
    std::vector<int> sizes(groups.size());
    for (const int group : groups)
        ++sizes[group];
    auto graphs = indices(std::ssize(groups));
    std::erase_if(graphs, [&](int graph) { return sizes[groups[graph]] == 1; });
    return graphs;
}

} // namespace

std::vector<int> look_alike_groups(const Collection& collection, const Task& task) {
    std::vector<const Column*> inputs;
    for (const ColumnRole& column : collection.schema.columns)
        if (column.level == Level::node && column.is_input())
            inputs.push_back(&require_column(collection.node_columns, column.name));

    std::vector<Hash> hashes(collection.size());
    for (int index = 0; index < collection.size(); ++index)
        hashes[index] = mix(collection.graph(index).size, collection.graph(index).edge_count());

    // Each invariant costs more than the last, and is computed only where that left a doubt.
    for (const auto invariant : {&Colouring::quick_hash, &Colouring::thorough_hash}) {
        constexpr int parts = 256;
        const auto graphs = graphs_in_company(first_with_same(hashes));
        parallel_parts(std::ssize(graphs), parts, task, message("Finding look-alikes"),
                       [&](int, std::int64_t begin, std::int64_t end) {
                           Colouring colouring(inputs);
                           for (const int graph : std::span(graphs).subspan(begin, end - begin)) {
                               task.check();
                               hashes[graph] =
                                   mix(hashes[graph], (colouring.*invariant)(collection.graph(graph)));
                           }
                       });
    }
    return first_with_same(hashes);
}

} // namespace heatprint
