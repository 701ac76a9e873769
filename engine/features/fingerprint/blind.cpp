// What a graph is without its edges: its size, and the sum and mean of each signal.
#include "engine/features/fingerprint/descriptor.h"

#include <cmath>
#include <numeric>

namespace heatprint {
namespace {

class Blind final : public Descriptor {
public:
    Blind(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Descriptor(std::move(collection), spec, std::move(fitted), message("statistic"), {}) {
        const int count = 2 + 2 * static_cast<int>(inputs().size());
        axis_.values = evenly_spaced({1, static_cast<double>(count)}, count);
    }

    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        Approximate result{{static_cast<double>(graph.size), std::log1p(graph.size)}};
        for (const auto& values : input_values(graph, task)) {
            const double sum = std::accumulate(values.begin(), values.end(), 0.0);
            result.values.insert(result.values.end(), {sum, sum / graph.size});
        }
        return result;
    }
};

} // namespace

FingerprintKind blind_kind() {
    return {
        .title = message("Nodes without edges"),
        .method = "Structure-blind",
        .defaults = {.name = "blind", .signal_names = {std::string(all_node_data)}, .pooling = Pooling::sum},
        .has_nodes = false,
        .make = construct<Blind>};
}

} // namespace heatprint
