// GIN with ε = 0: four layers of x′ = MLP(x + Σ neighbours' x). The input and each layer are summed
// over nodes and mapped to scores, which add up.
#include "engine/methods/neural/graph_body.h"
#include "engine/methods/neural/tensors.h"

#include <format>
#include <memory>

namespace heatprint {
namespace {

constexpr int layers = 4;

class GinNet final : public GraphBody {
public:
    GinNet(const NetworkSetup& setup, c10::Device device)
        : GraphBody(setup, device), normalises_(input_.nodes_differ) {
        for (int layer = 0; layer <= layers; ++layer) {
            // Batch norm would cancel a bias, so there is none.
            for (int half = 0; layer > 0 && half < 2; ++half) {
                const std::int64_t inputs = half == 0 ? widths_.back() : input_.width;
                parameters.add(name(layer, half) + ".weight", {input_.width, inputs}, initial_bound(inputs));
                parameters.add_batch_norm(name(layer, half), input_.width);
            }
            widths_.push_back(layer == 0 ? input_.code_count : input_.width);
            parameters.add_linear("output" + std::to_string(layer), widths_.back(), setup.outputs);
        }
    }

    at::Tensor hidden(bool training) override {
        at::Tensor x = one_hot_;
        std::vector sums{pooling_.sum(x)};
        for (int layer = 1; layer <= layers; ++layer) {
            x = x + neighbours_.sum(x);
            for (int half = 0; half < 2; ++half)
                x = parameters
                        .batch_norm(name(layer, half),
                                    at::linear(x, parameters[name(layer, half) + ".weight"]),
                                    training && normalises_)
                        .relu_();
            sums.push_back(pooling_.sum(x));
        }
        return at::cat(sums, 1);
    }

    // Dropout falls on the scores themselves, which would make a number noise.
    at::Tensor head(const at::Tensor& hidden, bool training) override {
        std::vector<at::Tensor> scores;
        for (const at::Tensor& sum : hidden.split_with_sizes(widths_, 1))
            scores.push_back(parameters.linear("output" + std::to_string(scores.size()), sum));
        return dropped_out(at::stack(scores), training && scores[0].size(1) > 1 ? 0.5 : 0).sum(0);
    }

private:
    static std::string name(int layer, int half) { return std::format("layer{}.{}", layer, half + 1); }

    bool normalises_;
    std::vector<std::int64_t> widths_;
};

} // namespace

std::unique_ptr<Body> gin_net(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<GinNet>(setup, device);
}

} // namespace heatprint
