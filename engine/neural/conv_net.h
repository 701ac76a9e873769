#pragma once

#include "engine/model/network.h"

#include <ATen/core/Tensor.h>

#include <map>

namespace heatprint {

/// The histogram paper's network: three 3 × 3 convolutions with batch norm and ReLU, max pooling
/// after the second and third, and one hidden layer.
class ConvNet {
public:
    ConvNet(const Bins& bins, int outputs, std::uint64_t seed, c10::Device device);

    /// From graphs × channels × bins × points.
    [[nodiscard]] at::Tensor forward(const at::Tensor& histograms, bool training) const;
    /// As far as the hidden layer.
    [[nodiscard]] at::Tensor hidden(const at::Tensor& histograms, bool training) const;
    [[nodiscard]] std::vector<at::Tensor> parameters() const;
    [[nodiscard]] Weights weights() const;
    void restore(const Weights& weights);

private:
    std::map<std::string, at::Tensor> tensors_;
};

} // namespace heatprint
