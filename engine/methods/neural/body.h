#pragma once

#include "engine/methods/neural/parameters.h"

#include <memory>

namespace heatprint {

/// What sets one network apart from another: its input and its layers.
class Body {
public:
    Body(const NetworkSetup& setup, c10::Device device) : parameters(setup.seed, device) {}
    virtual ~Body() = default;

    /// The host's part of a step. Returns whether the batch has the usual shapes and addresses.
    virtual bool stage(std::span<const int> graphs, const Task& task) = 0;
    /// For the staged batch, a row for each graph.
    virtual at::Tensor hidden(bool training) = 0;
    virtual at::Tensor head(const at::Tensor& hidden, bool training) = 0;

    [[nodiscard]] virtual std::vector<at::Tensor> trainable() const { return parameters.trainable(); }
    /// In the order of trainable().
    virtual std::vector<at::Tensor> gradients(const at::Tensor& loss);

    // For a network on histograms.
    [[nodiscard]] virtual Bins bins() const { return {}; }
    virtual Grid<float> input_gradients(const Grid<float>& /*histograms*/,
                                        std::span<const float> /*direction*/) {
        return {};
    }

    Parameters parameters;
};

std::unique_ptr<Body> conv_net(const NetworkSetup& setup, c10::Device device);
std::unique_ptr<Body> message_passing_net(const NetworkSetup& setup, c10::Device device);
std::unique_ptr<Body> gin_net(const NetworkSetup& setup, c10::Device device);
std::unique_ptr<Body> set_net(const NetworkSetup& setup, c10::Device device);
std::unique_ptr<Body> powerful_net(const NetworkSetup& setup, c10::Device device);

} // namespace heatprint
