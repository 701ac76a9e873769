// The 1-2-3-GNN: three layers on the graph, then two each on its pairs and its connected triples. A
// set starts from its members' mean state and its one-hot type: their labels, and whether it is a clique.
#include "engine/graph/set_graph.h"
#include "engine/methods/neural/graph_body.h"
#include "engine/methods/neural/tensors.h"

#include <algorithm>
#include <array>
#include <format>
#include <memory>

namespace heatprint {
namespace {

/// Rarer labels share one more, since types grow with the cube of their number.
constexpr int max_type_labels = 16;

/// How many multisets of k there are among so many labels.
std::int64_t multisets(int labels, int k) {
    std::int64_t count = 1;
    for (int i = 0; i < k; ++i)
        count = count * (labels + i) / (i + 1);
    return count;
}

class SetNet final : public GraphBody {
public:
    SetNet(const NetworkSetup& setup, c10::Device device)
        : GraphBody(setup, device),
          labels_(input_.is_labelled ? std::min(input_.code_count, max_type_labels) + 1 : 1) {
        for (int layer = 1; layer <= 3; ++layer)
            add_mean_layer(name(1, layer), layer == 1 ? input_.code_count : input_.width, input_.width);
        for (int k = 2; k <= 3; ++k) {
            parameters.add(name(k, 1) + ".types", {2 * multisets(labels_, k), 2 * input_.width},
                           initial_bound(input_.width));
            add_mean_layer(name(k, 1), input_.width, input_.width);
            add_mean_layer(name(k, 2), input_.width, input_.width);
        }
        add_head(3 * input_.width, setup.outputs);
    }

    bool stage(std::span<const int> graphs, const Task& task) override {
        levels_ = {};
        int nodes = 0;
        for (const int index : graphs) {
            const Graph graph = input_.collection->graph(index);
            append(all_pairs(graph, task), graph, nodes, levels_[0]);
            append(connected_triples(graph, task), graph, nodes, levels_[1]);
            nodes += graph.size;
        }
        for (int k = 2; Level& level : levels_) {
            level.members.finish(nodes, device_);
            level.types.finish(static_cast<int>(2 * multisets(labels_, k++)), device_);
            level.neighbours.finish(level.members.rows(), device_);
            level.pooling.finish(level.members.rows(), device_);
        }
        return GraphBody::stage(graphs, task);
    }

    at::Tensor hidden(bool /*training*/) override {
        at::Tensor x = one_hot_;
        for (int layer = 1; layer <= 3; ++layer)
            x = mean_layer(name(1, layer), x, neighbours_);
        std::vector pooled{pooling_.sum(x)};
        for (int k = 2; const Level& level : levels_) {
            // The linear map commutes with the mean over members, and nodes are far fewer than sets.
            const at::Tensor both = level.members.sum(at::linear(x / k, parameters[name(k, 1) + ".weight"])) +
                                    level.types.sum(parameters[name(k, 1) + ".types"]);
            pooled.push_back(level.pooling.mean(mean_layer(
                name(k, 2), finish_mean_layer(name(k, 1), both, level.neighbours), level.neighbours)));
            ++k;
        }
        return at::cat(pooled, 1);
    }

    at::Tensor head(const at::Tensor& hidden, bool training) override {
        return dense_head(hidden, training ? 0.5 : 0);
    }

private:
    struct Level {
        RowSums members;
        RowSums types;
        RowSums neighbours;
        RowSums pooling;
    };

    static std::string name(int k, int layer) { return std::format("sets{}.layer{}", k, layer); }

    void append(const SetGraph& sets, const Graph& graph, int first_node, Level& level) const {
        const int first = level.members.rows();
        level.pooling.add_stretch(first, sets.size());
        std::vector<int> labels(sets.k);
        for (int set = 0; set < sets.size(); ++set) {
            const auto members = std::span(sets.members).subspan(std::size_t{1} * set * sets.k, sets.k);
            level.members.add_row(members, first_node);
            level.neighbours.add_row(
                {sets.targets.data() + sets.offsets[set], sets.targets.data() + sets.offsets[set + 1]},
                first);
            std::ranges::transform(members, labels.begin(), [&](int v) {
                return std::min(input_.codes[graph.first_node + v] + 1, labels_) % labels_;
            });
            std::ranges::sort(labels);
            std::int64_t type = 0;
            for (int i = 0; i < sets.k; ++i)
                type += multisets(labels[i], i + 1);
            level.types.add_row(std::array{static_cast<int>(2 * type) + (sets.is_clique[set] != 0 ? 1 : 0)});
        }
    }

    int labels_;
    std::array<Level, 2> levels_;
};

} // namespace

std::unique_ptr<Body> set_net(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<SetNet>(setup, device);
}

} // namespace heatprint
