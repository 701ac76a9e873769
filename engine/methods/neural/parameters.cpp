#include "engine/methods/neural/parameters.h"

#include "engine/methods/neural/tensors.h"

namespace heatprint {

void Parameters::add(const std::string& name, at::IntArrayRef shape, float bound) {
    const at::Tensor values = at::empty(shape);
    const std::uint64_t own_seed = mix(seed_, tensors_.size());
    for (std::uint64_t i = 0; float& value : floats_of(values))
        value = bound * (static_cast<float>(mix(own_seed, i++) >> 40) * 0x1p-23F - 1);
    tensors_[name] = values.to(device_).requires_grad_();
}

void Parameters::add_linear(const std::string& name, std::int64_t inputs, std::int64_t outputs) {
    add(name + ".weight", {outputs, inputs}, initial_bound(inputs));
    add(name + ".bias", {outputs}, initial_bound(inputs));
}

void Parameters::add_batch_norm(const std::string& name, std::int64_t channels) {
    tensors_[name + ".scale"] = at::ones({channels}, device_).requires_grad_();
    tensors_[name + ".shift"] = at::zeros({channels}, device_).requires_grad_();
    tensors_[name + ".mean"] = at::zeros({channels}, device_);
    tensors_[name + ".variance"] = at::ones({channels}, device_);
}

at::Tensor Parameters::linear(const std::string& name, const at::Tensor& x) const {
    return at::linear(x, tensors_.at(name + ".weight"), tensors_.at(name + ".bias"));
}

at::Tensor Parameters::batch_norm(const std::string& name, const at::Tensor& x, bool training) const {
    const auto own = [&](const char* part) { return tensors_.at(name + part); };
    // One value has no variance, so a last batch of only that uses the running figures.
    const bool measures = training && x.numel() > x.size(1);
    return at::batch_norm(x, own(".scale"), own(".shift"), own(".mean"), own(".variance"), measures, 0.1,
                          1e-5, true);
}

std::vector<at::Tensor> Parameters::trainable() const {
    std::vector<at::Tensor> result;
    for (const auto& [name, tensor] : tensors_)
        if (tensor.requires_grad())
            result.push_back(tensor);
    return result;
}

Weights Parameters::weights() const {
    Weights result;
    for (const auto& [name, tensor] : tensors_)
        result[name] = to_grid(tensor);
    return result;
}

void Parameters::restore(const Weights& weights) {
    for (const auto& [name, tensor] : tensors_) {
        const auto saved = weights.find(name);
        if (saved == weights.end() || saved->second.size() != tensor.numel())
            throw Error(message("the model's weights %1 do not fit its recipe", in_quotes(name)));
        tensor.detach().copy_(to_tensor(saved->second.flat(), tensor.sizes()));
    }
}

} // namespace heatprint
