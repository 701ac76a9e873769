#pragma once

#include "engine/support/grid.h"

#include <ATen/ATen.h>
#include <c10/core/GradMode.h>

namespace heatprint {

/// A tensor in host memory with a copy of the values.
template <class Values>
at::Tensor to_tensor(const Values& values, at::IntArrayRef shape = {-1}) {
    return at::tensor(at::ArrayRef(values.data(), values.size())).view(shape);
}

/// The tensor must be contiguous and in host memory.
inline std::span<float> floats_of(const at::Tensor& tensor) {
    return {tensor.data_ptr<float>(), static_cast<std::size_t>(tensor.numel())};
}

/// The first dimension becomes the rows.
inline Grid<float> to_grid(const at::Tensor& tensor) {
    Grid<float> grid(tensor.size(0), tensor.numel() / tensor.size(0));
    at::from_blob(grid.data(), tensor.sizes()).copy_(tensor.detach());
    return grid;
}

/// Carries a batch's values to the device. Values of the usual shape always land at the same
/// address, which a captured step relies on.
class Slot {
public:
    Slot(at::IntArrayRef full_shape, const at::TensorOptions& options)
        : fixed_(at::empty(full_shape, options)) {}

    /// Returns whether `host` has the usual shape.
    bool put(const at::Tensor& host) {
        const bool usual = host.sizes() == fixed_.sizes();
        current_ =
            usual && !fixed_.is_cpu() ? fixed_.copy_(host, /*non_blocking=*/true) : host.to(fixed_.options());
        return usual;
    }
    [[nodiscard]] const at::Tensor& get() const { return current_; }

private:
    at::Tensor fixed_;
    at::Tensor current_;
};

} // namespace heatprint
