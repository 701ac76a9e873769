#pragma once

#include "engine/methods/neural/feed.h"

namespace heatprint {

/// The parameters a and b of learnable bins: μ = μ₀ + gσ₀a and σ = σ₀·exp(gb). So σ stays positive,
/// and a step of Adam moves each bin by the same fraction of its width, whatever its column's unit.
class LearnableFeed : public Feed {
public:
    LearnableFeed(const NetworkSetup& setup, c10::Device device);

    [[nodiscard]] Bins bins() const override;
    [[nodiscard]] std::vector<at::Tensor> parameters() const override { return {shifts_, stretches_}; }

protected:
    /// Both are channels × bins × points.
    [[nodiscard]] at::Tensor centres() const;
    [[nodiscard]] at::Tensor widths() const;
    [[nodiscard]] const HistogramSource& source() const { return *source_; }

private:
    SourcePtr source_;
    at::Tensor first_centres_;
    at::Tensor first_widths_;
    at::Tensor shifts_;
    at::Tensor stretches_;
};

} // namespace heatprint
