#include "engine/features/node_labeller.h"

#include "engine/features/fingerprint/signal.h"
#include "engine/support/numbers.h"

#include <cmath>

namespace heatprint {

NodeLabeller::NodeLabeller(const Collection& collection, const std::vector<std::string>& columns) {
    for (const std::string& name : columns) {
        Part& part = parts_.emplace_back(input_column(require_column(collection.node_columns, name), true));
        for (const std::string& title : part.column->titles())
            part.hashes.push_back(hash_of(title));
    }
}

std::vector<std::uint64_t> NodeLabeller::labels(const Graph& graph) const {
    std::vector<std::uint64_t> labels(graph.size, 0);
    for (const Part& part : parts_) {
        const bool is_first = &part == parts_.data();
        for (int v = 0; v < graph.size; ++v) {
            const double value = part.column->values[graph.first_node + v];
            const std::uint64_t hash = std::isnan(value) ? 0 : part.hashes[static_cast<std::size_t>(value)];
            labels[v] = is_first ? hash : mix(labels[v], hash);
        }
    }
    return labels;
}

} // namespace heatprint
