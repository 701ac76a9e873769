#pragma once

#include "engine/support/grid.h"
#include "engine/support/task.h"

#include <map>

namespace heatprint {

// Each column of the targets Y is taken as drawn from N(0, C), with C = Σ wᵢKᵢ + σ²I.

/// α = C⁻¹Y, given Σ wᵢKᵢ, so that the prediction for a new graph is Σ wᵢKᵢ(new, ·) α.
Grid<float> solve_process(Grid<float> kernel, float noise, const Grid<float>& targets, const Task& task = {});

/// Learns the weights w and the noise σ² by raising the marginal likelihood of the targets.
class KernelMix {
public:
    /// The `targets` have mean 0 and variance 1. Rows with equal `groups` are left out together.
    KernelMix(std::vector<Grid<float>> kernels, Grid<float> targets, std::span<const int> groups);

    /// Predictions for the targets' own rows.
    struct Fit {
        Grid<float> within;   ///< From all rows.
        Grid<float> left_out; ///< Each from the other groups alone.
        Grid<float> alphas;
        std::vector<float> weights;
    };
    /// MacKay's fixed-point step, wᵢ ← wᵢ · mean(αᵀKᵢα) / tr(C⁻¹Kᵢ). Returns the fit before it.
    Fit step(const Task& task = {});

    [[nodiscard]] const std::vector<float>& weights() const { return weights_; }
    [[nodiscard]] float noise() const { return noise_; }

private:
    std::vector<Grid<float>> kernels_;
    Grid<float> targets_;
    std::map<int, std::vector<int>> rows_by_group_;
    std::vector<float> weights_;
    float noise_ = 0.5F;
};

} // namespace heatprint
