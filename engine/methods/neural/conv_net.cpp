// The histogram paper's network: three 3 × 3 convolutions with batch norm and ReLU, max pooling
// after the second and third, and one hidden layer.
#include "engine/methods/neural/body.h"
#include "engine/methods/neural/feed.h"
#include "engine/methods/neural/tensors.h"

#include <torch/csrc/autograd/autograd.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace heatprint {
namespace {

constexpr std::array<std::int64_t, 3> conv_channels{32, 64, 64};
constexpr std::int64_t hidden_units = 1024;
constexpr std::int64_t max_weights = 500'000'000;

std::string conv_name(std::size_t layer) {
    return "conv" + std::to_string(layer + 1);
}

/// An axis that is down to one cell is not pooled further.
std::int64_t pool_size(std::int64_t length) {
    return std::min<std::int64_t>(length, 2);
}

std::unique_ptr<Feed> make_feed(const NetworkSetup& setup, c10::Device device) {
    if (!setup.learnable)
        return fixed_feed(setup, device);
    return setup.device_bytes ? buffered_feed(setup, device) : fused_feed(setup);
}

class ConvNet final : public Body {
public:
    ConvNet(const NetworkSetup& setup, c10::Device device)
        : Body(setup, device), start_(setup.source->bins()), device_(device), is_learnable_(setup.learnable),
          feed_(make_feed(setup, device)) {
        std::int64_t channels = std::ssize(start_.channels);
        std::int64_t rows = start_.rows();
        std::int64_t points = start_.points();
        for (std::size_t layer = 0; layer < conv_channels.size(); ++layer) {
            // Stored channels last. Batch norm would cancel a bias, so there is none.
            const std::int64_t inputs = std::exchange(channels, conv_channels[layer]);
            parameters.add(conv_name(layer) + ".weight", {channels, 3, 3, inputs}, initial_bound(9 * inputs));
            parameters.add_batch_norm(conv_name(layer), channels);
            if (layer > 0) {
                rows /= pool_size(rows);
                points /= pool_size(points);
            }
        }
        const std::int64_t features = channels * rows * points;
        if (features * hidden_units > max_weights)
            throw Error(message("%1 bins of %2 points would need more than %3 weights; use fewer",
                                start_.rows(), start_.points(), max_weights));
        parameters.add_linear("hidden", features, hidden_units);
        parameters.add_linear("output", hidden_units, setup.outputs);
    }

    bool stage(std::span<const int> graphs, const Task& task) override { return feed_->stage(graphs, task); }
    at::Tensor hidden(bool training) override { return hidden_of(input_ = feed_->input(), training); }
    at::Tensor head(const at::Tensor& hidden, bool /*training*/) override {
        return parameters.linear("output", hidden);
    }

    [[nodiscard]] std::vector<at::Tensor> trainable() const override {
        auto all = parameters.trainable();
        std::ranges::copy(feed_->parameters(), std::back_inserter(all));
        return all;
    }

    std::vector<at::Tensor> gradients(const at::Tensor& loss) override {
        const at::Tensor input = std::exchange(input_, {});
        auto sources = parameters.trainable();
        if (is_learnable_)
            sources.push_back(input);
        auto result = torch::autograd::grad({loss}, sources);
        if (is_learnable_) {
            const at::Tensor upstream = std::move(result.back());
            result.pop_back();
            std::ranges::copy(feed_->backward(input, upstream), std::back_inserter(result));
        }
        return result;
    }

    [[nodiscard]] Bins bins() const override { return feed_->bins(); }

    Grid<float> input_gradients(const Grid<float>& histograms, std::span<const float> direction) override {
        const at::Tensor input =
            to_tensor(histograms.flat(), {histograms.rows(), -1, start_.rows(), start_.points()})
                .to(device_)
                .requires_grad_();
        const at::Tensor along =
            (head(hidden_of(input, false), false) * to_tensor(direction).to(device_)).sum();
        return to_grid(torch::autograd::grad({along}, {input}).front());
    }

private:
    /// From graphs × channels × bins × points.
    [[nodiscard]] at::Tensor hidden_of(const at::Tensor& histograms, bool training) const {
        at::Tensor x = histograms.contiguous(at::MemoryFormat::ChannelsLast);
        for (std::size_t layer = 0; layer < conv_channels.size(); ++layer) {
            x = at::conv2d(x, parameters[conv_name(layer) + ".weight"].permute({0, 3, 1, 2}), {},
                           /*stride=*/1, /*padding=*/1);
            x = parameters.batch_norm(conv_name(layer), x, training);
            // ReLU commutes with the maximum, and has a quarter of the work after it.
            if (layer > 0)
                x = at::max_pool2d(x, {pool_size(x.size(2)), pool_size(x.size(3))});
            x = x.relu_();
        }
        return parameters.linear("hidden", x.permute({0, 2, 3, 1}).flatten(1)).relu_();
    }

    const Bins& start_;
    c10::Device device_;
    bool is_learnable_;
    std::unique_ptr<Feed> feed_;
    at::Tensor input_;
};

} // namespace

std::unique_ptr<Body> conv_net(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<ConvNet>(setup, device);
}

} // namespace heatprint
