#pragma once

#include "engine/features/histogram/source.h"

namespace heatprint {

/// The principal axes of one family of channels, scaled so that its points have a mean square length of 1.
struct FamilyAxes {
    static constexpr int count = 96;

    std::vector<float> mean;
    Grid<float> axes; ///< Cells × count.
};

using AxesByFamily = std::map<int, FamilyAxes>;

/// Where Auto compares histograms. Each family of channels becomes a point z along its principal axes,
/// with a Gaussian kernel, exp(−‖z − z′‖²/2), and a linear one, ⟨z, z′⟩.
class HistogramSpace {
public:
    /// From the histograms of the leading `graphs`.
    static AxesByFamily fit_axes(const FingerprintStore& store, const Bins& bins, std::span<const int> graphs,
                                 const Task& task);

    /// All three must outlive it. Throws if the axes do not fit the bins.
    HistogramSpace(const FingerprintStore& store, const Bins& bins, const AxesByFamily& axes);

    /// For each family the Gaussian kernel, and then the linear one.
    [[nodiscard]] std::int64_t kernels() const { return 2 * std::ssize(families_); }
    [[nodiscard]] std::int64_t width() const { return FamilyAxes::count * std::ssize(families_); }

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
        const std::vector<float>& mean;
        const Grid<float>& axes;
    };

    [[nodiscard]] Grid<float> place(const Grid<float>& histograms) const;

    const FingerprintStore& store_;
    const Bins& bins_;
    std::vector<Family> families_;
};

} // namespace heatprint
