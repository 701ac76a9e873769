// NetLSD at the level of nodes: the diagonal of exp(−tL) or cos(tL). Each signal x adds a
// channel with that matrix applied to x.
#include "engine/fingerprint/fingerprint.h"
#include "engine/spectral/block_product.h"
#include "engine/spectral/chebyshev.h"

#include <algorithm>
#include <numbers>

namespace heatprint {
namespace {

template <Diffusion Kind>
class DiffusionFingerprint final : public Fingerprint {
public:
    DiffusionFingerprint(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Fingerprint(std::move(collection), spec, std::move(fitted)), series_(Kind, times_of(spec)) {
        axis_ = {.title = message("time t"), .symbol = "t", .values = times_of(spec), .logarithmic = is_heat};
        channels_.push_back(is_heat ? Channel{"retained", message("heat retained"), Range{0, 1}}
                                    : Channel{"retained", message("wave at its source"), Range{-1, 1}});
        for (const Signal& input : inputs())
            channels_.push_back({input.key(), message("%1, diffused", input.title())});
    }

    [[nodiscard]] Grid<float> nodes(const Graph& graph, const Task& task) const override {
        Grid<float> result(graph.size, width());
        std::int64_t first = 0;
        for (const Grid<double>& moments : channel_moments(graph, task)) {
            const Grid<double> values = series_.evaluate(moments);
            for (int v = 0; v < graph.size; ++v)
                narrow(values.row(v), result.row(v).subspan(first, points()));
            first += points();
        }
        return result;
    }

    [[nodiscard]] std::vector<double> node_sum(const Graph& graph, const Task& task) const override {
        std::vector<double> result;
        for (const Grid<double>& moments : channel_moments(graph, task)) {
            Grid<double> sum(1, moments.columns(), 0);
            for (int v = 0; v < graph.size; ++v)
                std::ranges::transform(sum.flat(), moments.row(v), sum.data(), std::plus());
            const Grid<double> values = series_.evaluate(sum);
            result.insert(result.end(), values.data(), values.data() + points());
        }
        return result;
    }

private:
    static constexpr bool is_heat = Kind == Diffusion::heat;

    static std::vector<double> times_of(const FingerprintSpec& spec) {
        if (!spec.times.empty())
            return spec.times;
        return is_heat ? log_spaced(spec.range, spec.points) : evenly_spaced(spec.range, spec.points);
    }

    [[nodiscard]] std::vector<Grid<double>> channel_moments(const Graph& graph, const Task& task) const {
        std::vector<Grid<double>> moments;
        moments.push_back(diagonal_moments(graph, series_.terms(), task));
        for (const auto& values : input_values(graph, task))
            moments.push_back(signal_moments(graph, values, series_.terms(), task));
        return moments;
    }

    ChebyshevSeries series_;
};

} // namespace

FingerprintKind heat_kind() {
    return {.title = message("Heat (NetLSD)"),
            .method = "NetLSD",
            .defaults = {.name = "heat", .range = {0.01, 100}, .points = 250},
            .axis_title = message("Times"),
            .limits = {1e-6, 1e5},
            .make = construct<DiffusionFingerprint<Diffusion::heat>>};
}

FingerprintKind wave_kind() {
    return {.title = message("Wave (NetLSD)"),
            .method = "Wave",
            .defaults = {.name = "wave", .range = {0, 2 * std::numbers::pi}, .points = 250},
            .axis_title = message("Times"),
            .limits = {0, 1000},
            .make = construct<DiffusionFingerprint<Diffusion::wave>>};
}

} // namespace heatprint
