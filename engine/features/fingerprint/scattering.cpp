// Geometric scattering with the lazy walk T = (I + Pᵀ)/2 and wavelets Ψⱼ = T^(2ʲ) − T^(2ʲ⁺¹), j < J:
// |x|^q for q ≤ 4, then |Ψⱼx|^q and |Ψₖ|Ψⱼx||^q for j < k < J − 1 and q ≤ 3, each over all signals x.
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/spectral/block_product.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace heatprint {
namespace {

/// |Ψⱼ·block| for j < count.
std::vector<Grid<double>> wavelet_moduli(const SparseMatrix& lazy, const Grid<double>& block, int count,
                                         const Task& task) {
    std::vector<Grid<double>> moduli;
    Grid<double> state(block.rows(), block.columns());
    Grid<double> next(block.rows(), block.columns());
    multiply(lazy, block, state);
    for (int j = 0; j < count; ++j) {
        Grid<double>& modulus = moduli.emplace_back(block.rows(), block.columns());
        std::copy_n(state.data(), state.size(), modulus.data());
        for (int step = 0; step < 1 << j; ++step) {
            task.check();
            multiply(lazy, state, next);
            std::swap(state, next);
        }
        std::ranges::transform(modulus.flat(), state.flat(), modulus.data(),
                               [](double a, double b) { return std::abs(a - b); });
    }
    return moduli;
}

class Scattering final : public Fingerprint {
public:
    Scattering(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Fingerprint(std::move(collection), spec, std::move(fitted)), scales_(spec.steps),
          count_(static_cast<int>(inputs().size())) {
        channels_ = {{"coefficients", message("scattering coefficients")}};
        axis_.title = message("coefficient");
        for (int s = 0; s < count_; ++s)
            add({0, s, 4}, message("|%1|", inputs()[s].title()));
        for (int s = 0; s < count_; ++s)
            for (int j = 0; j < scales_; ++j)
                add({1 + j, s, 3}, message("|Ψ%1 %2|", j, inputs()[s].title()));
        for (int s = 0; s < count_; ++s)
            for (int j = 0; j < scales_ - 2; ++j)
                for (int k = j + 1; k < scales_ - 1; ++k)
                    add({1 + scales_ + k, j * count_ + s, 3},
                        message("|Ψ%1 |Ψ%2 %3||", k, j, inputs()[s].title()));
    }

    void stream(const Graph& graph, std::span<const int> /*wanted*/, const Task& task,
                const ChannelSink& sink) const override {
        const auto blocks = transform(graph, task);
        sink(0, [&](std::span<const int> nodes) {
            Grid<float> result(std::ssize(nodes), width());
            float* out = result.data();
            for (const int v : nodes) {
                for (const Path& path : paths_) {
                    const double value = std::abs(blocks[path.block](v, path.column));
                    const std::array powers{value, value * value, value * value * value,
                                            value * value * value * value};
                    for (int q = 0; q < path.powers; ++q)
                        *out++ = static_cast<float>(powers[q]);
                }
            }
            return result;
        });
    }

private:
    /// Where transform() leaves one coefficient, and how many of its powers are points.
    struct Path {
        int block;
        int column;
        int powers;
    };

    void add(Path path, const Message& title) {
        constexpr std::array exponents{"", "²", "³", "⁴"};
        paths_.push_back(path);
        for (int q = 0; q < path.powers; ++q) {
            axis_.values.push_back(static_cast<double>(axis_.values.size()));
            axis_.names.push_back(message("%1%2", title, exponents[q]));
        }
    }

    /// The signals, their moduli at each scale, and at each scale the moduli of those moduli.
    [[nodiscard]] std::vector<Grid<double>> transform(const Graph& graph, const Task& task) const {
        const SparseMatrix lazy = mass_walk(graph, 0.5);
        const auto values = input_values(graph, task);
        std::vector<Grid<double>> blocks;
        blocks.reserve(2 * static_cast<std::size_t>(scales_) + 1);
        Grid<double>& x = blocks.emplace_back(graph.size, block_width(count_), 0);
        for (int v = 0; v < graph.size; ++v)
            for (int s = 0; s < count_; ++s)
                x(v, s) = values[s][v];
        std::ranges::move(wavelet_moduli(lazy, x, scales_, task), std::back_inserter(blocks));
        if (scales_ < 3)
            return blocks;

        Grid<double> first_order(graph.size, block_width(std::int64_t{count_} * (scales_ - 2)), 0);
        for (int v = 0; v < graph.size; ++v)
            for (int j = 0; j < scales_ - 2; ++j)
                for (int s = 0; s < count_; ++s)
                    first_order(v, j * count_ + s) = blocks[1 + j](v, s);
        std::ranges::move(wavelet_moduli(lazy, first_order, scales_ - 1, task), std::back_inserter(blocks));
        return blocks;
    }

    int scales_;
    int count_;
    std::vector<Path> paths_;
};

} // namespace

FingerprintKind scattering_kind() {
    return {.title = message("Scattering"),
            .method = "GeoScattering",
            .defaults = {.name = "scattering",
                         .steps = 5,
                         .signal_names = {"log-degree", "eccentricity", "clustering"},
                         .pooling = Pooling::sum},
            .step_limits = {1, 8},
            .make = construct<Scattering>};
}

} // namespace heatprint
