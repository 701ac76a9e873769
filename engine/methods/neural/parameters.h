#pragma once

#include "engine/methods/network.h"

#include <ATen/core/Tensor.h>

#include <cmath>
#include <map>

namespace heatprint {

/// A network's tensors by name. They start from a seed of its own, since LibTorch's default generator
/// is shared by the process.
class Parameters {
public:
    Parameters(std::uint64_t seed, c10::Device device) : seed_(seed), device_(device) {}

    /// Uniform in ±bound.
    void add(const std::string& name, at::IntArrayRef shape, float bound);
    /// Weight and bias, uniform in ±1/√inputs as PyTorch's start.
    void add_linear(const std::string& name, std::int64_t inputs, std::int64_t outputs);
    void add_batch_norm(const std::string& name, std::int64_t channels);

    const at::Tensor& operator[](const std::string& name) const { return tensors_.at(name); }
    [[nodiscard]] at::Tensor linear(const std::string& name, const at::Tensor& x) const;
    [[nodiscard]] at::Tensor batch_norm(const std::string& name, const at::Tensor& x, bool training) const;

    [[nodiscard]] std::vector<at::Tensor> trainable() const;
    [[nodiscard]] Weights weights() const;
    void restore(const Weights& weights);

private:
    std::uint64_t seed_;
    c10::Device device_;
    std::map<std::string, at::Tensor> tensors_;
};

inline float initial_bound(std::int64_t inputs) {
    return 1 / std::sqrt(static_cast<float>(inputs));
}

} // namespace heatprint
