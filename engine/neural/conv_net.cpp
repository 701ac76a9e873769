#include "engine/neural/conv_net.h"

#include "engine/neural/tensors.h"

#include <array>
#include <cmath>
#include <utility>

namespace heatprint {
namespace {

constexpr std::array<std::int64_t, 3> conv_channels{32, 64, 64};

constexpr std::int64_t most_weights = 500'000'000;

std::string conv_name(std::size_t layer) {
    return "conv" + std::to_string(layer + 1);
}

/// An axis that is down to one cell is not pooled further.
std::int64_t pool_size(std::int64_t length) {
    return std::min<std::int64_t>(length, 2);
}

} // namespace

ConvNet::ConvNet(const Bins& bins, int outputs, std::uint64_t seed, c10::Device device) {
    // Uniform in ±1/√fan-in, as PyTorch's layers start, but from a seed of our own.
    const auto add_random = [&](const std::string& name, at::IntArrayRef shape, std::int64_t fan_in) {
        const at::Tensor values = at::empty(shape);
        const float bound = 1 / std::sqrt(static_cast<float>(fan_in));
        const std::uint64_t own_seed = mix(seed, tensors_.size());
        for (std::uint64_t i = 0; float& value : floats_of(values))
            value = bound * (static_cast<float>(mix(own_seed, i++) >> 40) * 0x1p-23F - 1);
        tensors_[name] = values.to(device).requires_grad_();
    };
    std::int64_t channels = std::ssize(bins.channels);
    std::int64_t rows = bins.rows();
    std::int64_t points = bins.points();
    for (std::size_t layer = 0; layer < conv_channels.size(); ++layer) {
        // Stored channels last. Batch norm would cancel a bias, so there is none.
        const std::int64_t inputs = std::exchange(channels, conv_channels[layer]);
        const std::string name = conv_name(layer);
        add_random(name + ".weight", {channels, 3, 3, inputs}, 9 * inputs);
        tensors_[name + ".scale"] = at::ones({channels}, device).requires_grad_();
        tensors_[name + ".shift"] = at::zeros({channels}, device).requires_grad_();
        tensors_[name + ".mean"] = at::zeros({channels}, device);
        tensors_[name + ".variance"] = at::ones({channels}, device);
        if (layer > 0) {
            rows /= pool_size(rows);
            points /= pool_size(points);
        }
    }
    const std::int64_t features = channels * rows * points;
    if (features * hidden_units > most_weights)
        throw Error(message("%1 bins of %2 points would need more than %3 weights; use fewer", bins.rows(),
                            bins.points(), most_weights));
    add_random("hidden.weight", {hidden_units, features}, features);
    add_random("hidden.bias", {hidden_units}, features);
    add_random("output.weight", {outputs, hidden_units}, hidden_units);
    add_random("output.bias", {outputs}, hidden_units);
}

at::Tensor ConvNet::hidden(const at::Tensor& histograms, bool training) const {
    at::Tensor x = histograms.contiguous(at::MemoryFormat::ChannelsLast);
    for (std::size_t layer = 0; layer < conv_channels.size(); ++layer) {
        const auto own = [&](const char* part) { return tensors_.at(conv_name(layer) + part); };
        x = at::conv2d(x, own(".weight").permute({0, 3, 1, 2}), {}, /*stride=*/1, /*padding=*/1);
        // One value has no variance, so a last batch of one 1 × 1 image uses the running figures.
        const bool measures = training && x.numel() > x.size(1);
        x = at::batch_norm(x, own(".scale"), own(".shift"), own(".mean"), own(".variance"), measures, 0.1,
                           1e-5, true);
        // ReLU commutes with the maximum, and has a quarter of the work after it.
        if (layer > 0)
            x = at::max_pool2d(x, {pool_size(x.size(2)), pool_size(x.size(3))});
        x = x.relu_();
    }
    return at::linear(x.permute({0, 2, 3, 1}).flatten(1), tensors_.at("hidden.weight"),
                      tensors_.at("hidden.bias"))
        .relu_();
}

at::Tensor ConvNet::forward(const at::Tensor& histograms, bool training) const {
    return at::linear(hidden(histograms, training), tensors_.at("output.weight"), tensors_.at("output.bias"));
}

std::vector<at::Tensor> ConvNet::parameters() const {
    std::vector<at::Tensor> result;
    for (const auto& [name, tensor] : tensors_)
        if (tensor.requires_grad())
            result.push_back(tensor);
    return result;
}

Weights ConvNet::weights() const {
    Weights result;
    for (const auto& [name, tensor] : tensors_)
        result[name] = to_grid(tensor);
    return result;
}

void ConvNet::restore(const Weights& weights) {
    for (const auto& [name, tensor] : tensors_) {
        const auto saved = weights.find(name);
        if (saved == weights.end() || saved->second.size() != tensor.numel())
            throw Error(message("the model's weights %1 do not fit its recipe", in_quotes(name)));
        tensor.detach().copy_(to_tensor(saved->second.flat(), tensor.sizes()));
    }
}

} // namespace heatprint
