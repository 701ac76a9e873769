// Common features go through the dense block product, and rare ones through lists of their graphs.
#include "engine/numerics/gram.h"

#include "engine/spectral/block_product.h"

#include <numeric>

namespace heatprint {
namespace {

constexpr std::int64_t block_graphs = 4 * float_lanes;
/// A feature is common if more than one graph in so many has it.
constexpr std::int64_t rarity = 16;

} // namespace

void add_gram(const FeatureTable& table, std::span<const float> round_weights, Grid<float>& gram,
              const Task& task) {
    const std::int64_t graphs = gram.rows();
    const auto rows = std::span(table.rows).first(graphs);
    const auto weight = [&](int column) {
        return round_weights.empty() ? 1 : round_weights[round_of(table.keys[column])];
    };
    std::vector<std::int64_t> ends(table.keys.size() + 1, 0);
    for (const auto& row : rows)
        for (const auto [column, value] : row)
            ends[column] += weight(column) != 0 ? 1 : 0;
    std::vector<int> dense_row(table.keys.size(), -1);
    int common = 0;
    for (std::size_t column = 0; column < dense_row.size(); ++column) {
        if (ends[column] * rarity > graphs) {
            dense_row[column] = common++;
            ends[column] = 0;
        }
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());

    // Filling each list from its end leaves `ends` at the beginnings.
    std::vector<FeatureTable::Entry> owners(ends.back());
    SparseMatrix head;
    for (int graph = 0; graph < graphs; ++graph) {
        for (const auto [column, value] : rows[graph]) {
            if (dense_row[column] >= 0)
                head.entries.push_back({dense_row[column], value});
            else if (weight(column) != 0)
                owners[--ends[column]] = {graph, value * weight(column)};
        }
        head.offsets.push_back(std::ssize(head.entries));
    }

    parallel_for((graphs + block_graphs - 1) / block_graphs, task, {}, [&](std::int64_t block) {
        const std::int64_t first = block * block_graphs;
        const std::int64_t count = std::min(block_graphs, graphs - first);
        Grid<float> tile(std::max(1, common), block_graphs, 0);
        for (std::int64_t i = 0; i < count; ++i) {
            for (const auto [column, value] : rows[first + i]) {
                if (dense_row[column] >= 0)
                    tile(dense_row[column], i) = value * weight(column);
                for (std::int64_t at = ends[column]; at < ends[column + 1]; ++at)
                    gram(first + i, owners[at].column) += value * owners[at].value;
            }
        }
        Grid<float> products(graphs, block_graphs);
        multiply(head, tile, products);
        for (std::int64_t i = 0; i < count; ++i)
            for (std::int64_t other = 0; other < graphs; ++other)
                gram(first + i, other) += products(other, i);
    });
}

} // namespace heatprint
