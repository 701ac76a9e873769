#pragma once

#include "engine/methods/network.h"

#include <ATen/core/Tensor.h>

#include <memory>

namespace heatprint {

/// Brings batches of histograms to the network, and owns the bins if they are learnable.
class Feed {
public:
    virtual ~Feed() = default;

    /// The host's part of a step. Returns whether the batch has the usual shapes and addresses.
    virtual bool stage(std::span<const int> graphs, const Task& task) = 0;
    /// The device's part: graphs × channels × bins × points.
    virtual at::Tensor input() = 0;

    [[nodiscard]] virtual Bins bins() const = 0;
    [[nodiscard]] virtual std::vector<at::Tensor> parameters() const { return {}; }
    /// From the loss gradient by the last input(), those by the parameters.
    virtual std::vector<at::Tensor> backward(const at::Tensor& /*input*/, const at::Tensor& /*upstream*/) {
        return {};
    }
};

std::unique_ptr<Feed> fixed_feed(const NetworkSetup& setup, c10::Device device);
/// Learnable bins through the engine's fused kernels, over unpadded nodes.
std::unique_ptr<Feed> fused_feed(const NetworkSetup& setup);
/// Learnable bins as tensor operations on a node buffer of fixed capacity.
std::unique_ptr<Feed> buffered_feed(const NetworkSetup& setup, c10::Device device);

} // namespace heatprint
