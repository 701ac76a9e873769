// NetLSD at the level of nodes: the diagonal of exp(−tL) or cos(tL). Each signal x adds a
// channel with that matrix applied to x.
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/graph/components.h"
#include "engine/spectral/diagonal.h"
#include "engine/spectral/trace.h"

#include <algorithm>
#include <mutex>
#include <numbers>

namespace heatprint {
namespace {

template <Diffusion Kind>
class DiffusionFingerprint final : public Fingerprint {
public:
    DiffusionFingerprint(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Fingerprint(std::move(collection), spec, std::move(fitted)), series_(Kind, times_of(spec)) {
        axis_ = {
            .title = message("time t"), .symbol = "t", .values = series_.times(), .logarithmic = is_heat};
        channels_.push_back(is_heat ? Channel{"retained", message("heat retained"), Range{0, 1}}
                                    : Channel{"retained", message("wave at its source"), Range{-1, 1}});
        for (const Signal& input : inputs())
            channels_.push_back({input.key(), message("%1, diffused", input.title())});
    }

    void stream(const Graph& graph, std::span<const int> wanted, const Task& task,
                const ChannelSink& sink) const override {
        const auto hand_over = [&](int channel, const NodeCurves& curves) {
            sink(channel, [&](std::span<const int> nodes) { return curves.at(series_, nodes); });
        };
        if (std::ranges::find(wanted, 0) != wanted.end())
            hand_over(0, *diagonal(graph, task));
        diffuse(graph, wanted, task,
                [&](int channel, Grid<double> moments) { hand_over(channel, {std::move(moments)}); });
    }

    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        Approximate sum = diffusion_trace(graph, series_, spec().spectrum, spec().ends, task);
        if (!inputs().empty())
            diffuse(graph, indices(std::ssize(channels_)), task, [&](int, const Grid<double>& moments) {
                std::ranges::copy(series_.total(moments), std::back_inserter(sum.values));
            });
        sum.errors.resize(sum.errors.empty() ? 0 : sum.values.size(), 0);
        return sum;
    }

    [[nodiscard]] Message caveat(const Graph& graph) const override {
        const Spectrum spectrum = spec().spectrum;
        if (spectrum == Spectrum::taylor ||
            (spectrum == Spectrum::interpolate && graph.size > 2 * spec().ends))
            return approximation_name(spectrum);
        if (is_solved_exactly(graph, spectrum))
            return Fingerprint::caveat(graph);
        const Collection parts = split_components(graph).parts;
        if (std::ranges::all_of(indices(parts.size()),
                                [&](int part) { return is_solved_exactly(parts.graph(part), spectrum); }))
            return Fingerprint::caveat(graph);
        return is_heat
                   ? message("heat in large components is estimated, with a median error of at most 4%")
                   : message("waves in large components are estimated, with a median error of at most 0.03");
    }

private:
    static constexpr bool is_heat = Kind == Diffusion::heat;

    static std::vector<double> times_of(const FingerprintSpec& spec) {
        if (!spec.times.empty())
            return spec.times;
        return is_heat ? log_spaced(spec.range, spec.points) : evenly_spaced(spec.range, spec.points);
    }

    /// The moments of the `wanted` signals' channels, in order. A block takes several at the cost of one,
    /// but a large graph has no memory for that.
    void diffuse(const Graph& graph, std::span<const int> wanted, const Task& task,
                 const std::function<void(int, Grid<double>)>& take) const {
        for (auto next = wanted.begin(); next != wanted.end();) {
            std::vector<int> channels;
            std::vector<std::vector<double>> values;
            for (; next != wanted.end() && std::ssize(channels) < (graph.is_large() ? 1 : block_lanes);
                 ++next) {
                if (*next > 0) {
                    channels.push_back(*next);
                    values.push_back(input_value(*next - 1, graph, task));
                }
            }
            if (channels.empty())
                return;
            for (std::size_t i = 0;
                 Grid<double>& moments : signal_moments(graph, values, series_.terms(), task))
                take(channels[i++], std::move(moments));
        }
    }

    /// The last large graph's is kept: it is a minute's work, and small beside its values.
    [[nodiscard]] std::shared_ptr<const NodeCurves> diagonal(const Graph& graph, const Task& task) const {
        if (const std::scoped_lock lock(mutex_); graph.is_large() && kept_ && kept_for_ == graph.first_node)
            return kept_;
        auto curves =
            std::make_shared<const NodeCurves>(diagonal_curves(graph, series_, spec().spectrum, task));
        if (const std::scoped_lock lock(mutex_); graph.is_large()) {
            kept_ = curves;
            kept_for_ = graph.first_node;
        }
        return curves;
    }

    ChebyshevSeries series_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const NodeCurves> kept_;
    mutable std::int64_t kept_for_ = 0;
};

} // namespace

FingerprintKind heat_kind() {
    return {.title = message("Heat (NetLSD)"),
            .method = "NetLSD",
            .defaults = {.name = "heat", .range = {0.01, 100}, .points = 250},
            .axis_title = message("Times"),
            .limits = {1e-6, 1e5},
            .last_spectrum = Spectrum::taylor,
            .make = construct<DiffusionFingerprint<Diffusion::heat>>};
}

FingerprintKind wave_kind() {
    return {.title = message("Wave (NetLSD)"),
            .method = "Wave",
            .defaults = {.name = "wave", .range = {0, 2 * std::numbers::pi}, .points = 250},
            .axis_title = message("Times"),
            .limits = {0, 1000},
            .last_spectrum = Spectrum::taylor,
            .make = construct<DiffusionFingerprint<Diffusion::wave>>};
}

} // namespace heatprint
