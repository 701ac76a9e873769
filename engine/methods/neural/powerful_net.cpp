// Maron et al.'s Provably Powerful Graph Network: three blocks X′ = linear([X, M₁(X)·M₂(X)]) on a state
// of channels × n × n. Graphs of one size are stacked, and those of a batch are never padded.
#include "engine/methods/neural/body.h"
#include "engine/methods/neural/tensors.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <map>
#include <memory>

namespace heatprint {
namespace {

constexpr int blocks = 3;

class PowerfulNet final : public Body {
public:
    PowerfulNet(const NetworkSetup& setup, c10::Device device)
        : Body(setup, device), input_(*setup.graphs), device_(device),
          channels_(1 + (input_.is_labelled ? input_.code_count : 0)) {
        const auto add_xavier = [&](const std::string& layer, std::int64_t inputs, std::int64_t outputs) {
            parameters.add(layer + ".weight", {outputs, inputs},
                           std::sqrt(6.0F / static_cast<float>(inputs + outputs)));
            parameters.add(layer + ".bias", {outputs}, 0);
        };
        for (int block = 0; block < blocks; ++block) {
            const std::int64_t inputs = block == 0 ? channels_ : input_.width;
            for (const char* side : {"left", "right"}) {
                add_xavier(name(block, side) + "1", inputs, input_.width);
                add_xavier(name(block, side) + "2", input_.width, input_.width);
            }
            add_xavier(name(block, "join"), inputs + input_.width, input_.width);
        }
        // One map of the joined maxima is the sum of a map for each block.
        add_xavier("output", 2 * blocks * input_.width, setup.outputs);
    }

    bool stage(std::span<const int> graphs, const Task& /*task*/) override {
        std::map<int, std::vector<std::int64_t>> by_size;
        for (std::int64_t i = 0; i < std::ssize(graphs); ++i)
            by_size[std::max(1, input_.collection->graph(graphs[i]).size)].push_back(i);
        stacks_.clear();
        std::vector<std::int64_t> places(graphs.size());
        for (std::int64_t place = 0; const auto& [size, members] : by_size) {
            const at::Tensor stack = at::zeros({std::ssize(members), size, size, channels_});
            for (std::int64_t i = 0; i < std::ssize(members); ++i) {
                fill(input_.collection->graph(graphs[members[i]]), floats_of(stack[i]));
                places[members[i]] = place++;
            }
            stacks_.push_back(stack.to(device_));
        }
        places_ = to_tensor(places).to(device_);
        return false;
    }

    at::Tensor hidden(bool /*training*/) override {
        std::vector<at::Tensor> rows;
        for (at::Tensor x : stacks_) {
            std::vector<at::Tensor> maxima;
            const at::Tensor diagonal =
                at::eye(x.size(1), at::TensorOptions(device_).dtype(at::kBool)).unsqueeze(2);
            for (int block = 0; block < blocks; ++block) {
                const auto factor = [&](const char* side) {
                    return parameters
                        .linear(name(block, side) + "2", parameters.linear(name(block, side) + "1", x).relu())
                        .relu()
                        .permute({0, 3, 1, 2});
                };
                x = parameters.linear(
                    name(block, "join"),
                    at::cat({x, at::matmul(factor("left"), factor("right")).permute({0, 2, 3, 1})}, 3));
                maxima.push_back(x.diagonal(0, 1, 2).amax(2));
                maxima.push_back(x.masked_fill(diagonal, x.size(1) > 1 ? -HUGE_VAL : 0).amax({1, 2}));
            }
            rows.push_back(at::cat(maxima, 1));
        }
        return at::cat(rows).index_select(0, places_);
    }

    at::Tensor head(const at::Tensor& hidden, bool /*training*/) override {
        return parameters.linear("output", hidden);
    }

private:
    static std::string name(int block, const char* part) {
        return std::format("block{}.{}", block + 1, part);
    }

    /// Every channel holds D^(−1/2) A D^(−1/2), and each label's also its indicator on the diagonal.
    void fill(const Graph& graph, std::span<float> cells) const {
        const auto cell = [&](std::int64_t u, std::int64_t v) {
            return cells.subspan((u * graph.size + v) * channels_, channels_);
        };
        for (int v = 0; v < graph.size; ++v) {
            for (const int u : graph.neighbours(v))
                std::ranges::fill(cell(u, v), 1 / std::sqrt(static_cast<float>(graph.degree(u)) *
                                                            static_cast<float>(graph.degree(v))));
            if (const int code = input_.codes[graph.first_node + v]; input_.is_labelled && code >= 0)
                cell(v, v)[1 + code] = 1;
        }
    }

    const GraphInput& input_;
    c10::Device device_;
    std::int64_t channels_;
    std::vector<at::Tensor> stacks_; ///< Each is graphs × n × n × channels.
    at::Tensor places_;              ///< Of the batch's graphs among the stacks' rows.
};

} // namespace

std::unique_ptr<Body> powerful_net(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<PowerfulNet>(setup, device);
}

} // namespace heatprint
