#pragma once

#include "engine/features/histogram/source.h"
#include "engine/methods/model.h"

namespace heatprint {

/// Where Auto compares histograms. Each family of channels is reduced to its principal axes and
/// scaled to a mean square length of 1. Its points z have a Gaussian kernel, exp(−‖z − z′‖²/2), and a
/// linear one, ⟨z, z′⟩.
class BlendSpace {
public:
    static constexpr int axes = 96;

    /// Adds the axes to the model's weights, from some `graphs`' histograms under its bins.
    static void fit(Model& model, const FingerprintStore& store, std::span<const int> graphs,
                    const Task& task);
    /// The model and the store must outlive it.
    BlendSpace(const Model& model, const FingerprintStore& store);

    /// For each family the Gaussian kernel, and then the linear one.
    [[nodiscard]] std::int64_t kernels() const { return 2 * std::ssize(families_); }
    [[nodiscard]] std::int64_t width() const { return axes * std::ssize(families_); }
    [[nodiscard]] Grid<float> place(std::span<const int> graphs, const Task& task) const;
    /// Σ weight × kernel, between each of `rows` and each of `columns`.
    [[nodiscard]] Grid<float> kernel(const Grid<float>& rows, const Grid<float>& columns,
                                     std::span<const float> weights, const Task& task) const;
    /// The gradient of Σⱼ pullⱼ · kernel(histogram, pointⱼ) by each of the scaled `histograms`.
    [[nodiscard]] Grid<float> gradients(const Grid<float>& histograms, const Grid<float>& points,
                                        std::span<const float> weights, std::span<const float> pulls) const;

private:
    struct Family {
        std::vector<int> cells;
        const Grid<float>& mean;
        const Grid<float>& axes;
    };
    [[nodiscard]] Grid<float> place(const Grid<float>& histograms) const;

    const Bins& bins_;
    const FingerprintStore& store_;
    std::vector<Family> families_;
};

} // namespace heatprint
