#pragma once

#include "engine/methods/neural/body.h"
#include "engine/methods/neural/row_sums.h"

#include <ATen/core/Generator.h>

namespace heatprint {

/// What the networks that pass messages share. A batch is its graphs side by side, as one.
class GraphBody : public Body {
public:
    GraphBody(const NetworkSetup& setup, c10::Device device);

    bool stage(std::span<const int> graphs, const Task& task) override;

protected:
    /// The k-GNN layer, x′ = ELU(W₁x + W₂·mean of the neighbours' x + b), has both W in one matrix.
    void add_mean_layer(const std::string& name, std::int64_t inputs, std::int64_t outputs);
    [[nodiscard]] at::Tensor mean_layer(const std::string& name, const at::Tensor& x,
                                        const RowSums& neighbours) const;
    /// The same from W₁x and W₂x side by side.
    [[nodiscard]] at::Tensor finish_mean_layer(const std::string& name, const at::Tensor& both,
                                               const RowSums& neighbours) const;

    /// Linear 64, ELU, dropout, linear 32, ELU, linear.
    void add_head(std::int64_t inputs, int outputs);
    at::Tensor dense_head(const at::Tensor& x, double dropout);
    at::Tensor dropped_out(const at::Tensor& x, double share);

    const GraphInput& input_;
    c10::Device device_;
    at::Tensor one_hot_;
    RowSums neighbours_;
    RowSums pooling_;

private:
    at::Generator random_;
};

} // namespace heatprint
