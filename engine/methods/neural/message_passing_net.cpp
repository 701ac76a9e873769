// Three layers of widths 32, 64 and 64 with ELU, and the mean over nodes. A layer is k-GNN's, or one
// of the two that the histogram paper's code runs: a GCN's, and GIN's with one linear map.
#include "engine/methods/neural/graph_body.h"
#include "engine/methods/neural/tensors.h"

#include <array>
#include <memory>

namespace heatprint {
namespace {

constexpr std::array<std::int64_t, 3> widths{32, 64, 64};

class MessagePassingNet final : public GraphBody {
public:
    MessagePassingNet(const NetworkSetup& setup, c10::Device device) : GraphBody(setup, device) {
        for (std::size_t layer = 0; layer < widths.size(); ++layer) {
            const std::int64_t inputs = layer == 0 ? input_.code_count : widths[layer - 1];
            if (input_.architecture == Architecture::k_gnn)
                add_mean_layer(name(layer), inputs, widths[layer]);
            else
                parameters.add_linear(name(layer), inputs, widths[layer]);
        }
        add_head(widths.back(), setup.outputs);
    }

    at::Tensor hidden(bool /*training*/) override {
        at::Tensor x = one_hot_;
        const at::Tensor scale = (neighbours_.counts() + 1).rsqrt();
        const auto with_neighbours = [&](const at::Tensor& values) {
            return values + neighbours_.sum(values);
        };

        for (std::size_t layer = 0; layer < widths.size(); ++layer) {
            if (input_.architecture == Architecture::k_gnn)
                x = mean_layer(name(layer), x, neighbours_);
            else if (input_.architecture == Architecture::gcn)
                x = at::elu(parameters.linear(name(layer), scale * with_neighbours(scale * x)));
            else
                x = at::elu(parameters.linear(name(layer), with_neighbours(x)));
        }
        return pooling_.mean(x);
    }

    at::Tensor head(const at::Tensor& hidden, bool training) override {
        return dense_head(hidden, training ? dropout() : 0);
    }

private:
    [[nodiscard]] double dropout() const {
        if (input_.architecture == Architecture::k_gnn)
            return 0.5;
        return input_.architecture == Architecture::gcn ? 0.2 : 0;
    }

    static std::string name(std::size_t layer) { return "layer" + std::to_string(layer + 1); }
};

} // namespace

std::unique_ptr<Body> message_passing_net(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<MessagePassingNet>(setup, device);
}

} // namespace heatprint
