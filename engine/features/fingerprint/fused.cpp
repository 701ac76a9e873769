// FEATHER and heat side by side, with as many frequencies as times. FEATHER takes the signals
// log-degree and clustering, and heat diffuses all of them.
#include "engine/features/fingerprint/fingerprint.h"

#include <algorithm>
#include <array>
#include <utility>

namespace heatprint {
namespace {

/// Auto weighs each of these families of channels apart. FEATHER's are family 0.
int family_of(const Signal& input) {
    if (input.name == edge_weight_signal)
        return 4;
    if (!input.reads_column())
        return 1;
    return input.category.empty() ? 3 : 2;
}

class Fused final : public Fingerprint {
public:
    Fused(const CollectionPtr& collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Fingerprint(collection, spec, std::move(fitted)) {
        FingerprintSpec walks = fingerprint_kind("feather").defaults;
        walks.range = {parameter("first_frequency"), parameter("last_frequency")};
        walks.points = spec.points;
        walks.steps = spec.steps;
        const FingerprintSpec heat{
            .name = "heat", .range = spec.range, .points = spec.points, .spectrum = spec.spectrum};
        parts_ = {fit_fingerprint(collection, walks, {}), make_fingerprint(collection, heat, inputs())};

        axis_ = {.title = message("time or frequency, by number"),
                 .symbol = "#",
                 .values = evenly_spaced({1, static_cast<double>(spec.points)}, spec.points)};

        // Heat's first channel is what a node retains, and one for each input follows.
        channels_ = parts_[0]->channels();
        const auto& diffused = parts_[1]->channels();
        for (std::size_t index = 0; index < diffused.size(); ++index) {
            channels_.push_back(diffused[index]);
            channels_.back().family = index == 0 ? 1 : family_of(inputs()[index - 1]);
        }
    }

    void stream(const Graph& graph, std::span<const int> wanted, const Task& task,
                const ChannelSink& sink) const override {
        for (int first = 0; const FingerprintPtr& part : parts_) {
            const auto count = static_cast<int>(part->channels().size());
            std::vector<int> own;
            for (const int channel : wanted)
                if (channel >= first && channel < first + count)
                    own.push_back(channel - first);
            part->stream(graph, own, task,
                         [&](int channel, const NodeRows& rows) { sink(first + channel, rows); });
            first += count;
        }
    }

    [[nodiscard]] Grid<float> nodes(const Graph& graph, const Task& task) const override {
        Grid<float> result(graph.size, width());
        for (std::int64_t first = 0; const FingerprintPtr& part : parts_) {
            const Grid<float> values = part->nodes(graph, task);
            for (int v = 0; v < graph.size; ++v)
                std::ranges::copy(values.row(v), &result(v, first));
            first += part->width();
        }
        return result;
    }

    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        Approximate sum = parts_[0]->node_sum(graph, task);
        const Approximate heat = parts_[1]->node_sum(graph, task);
        if (!heat.errors.empty()) {
            sum.errors.resize(sum.values.size(), 0);
            sum.errors.insert(sum.errors.end(), heat.errors.begin(), heat.errors.end());
        }
        sum.values.insert(sum.values.end(), heat.values.begin(), heat.values.end());
        return sum;
    }

    [[nodiscard]] Message caveat(const Graph& graph) const override { return parts_[1]->caveat(graph); }

private:
    std::array<FingerprintPtr, 2> parts_;
};

} // namespace

FingerprintKind fused_kind() {
    return {
        .title = message("FEATHER and heat"),
        .method = "Fused",
        .defaults = {.name = "fused",
                     .range = {0.1, 32},
                     .points = 8,
                     .steps = 3,
                     .signal_names = {"log-degree", "clustering", "eccentricity",
                                      std::string(all_node_data)}},
        .axis_title = message("Times"),
        .limits = {1e-6, 1e5},
        .step_limits = {1, 20},
        .last_spectrum = Spectrum::estimate,
        .parameters = {{"first_frequency", message("First frequency"), Parameter::Type::real, {0, 1000}, 0.3},
                       {"last_frequency", message("Last frequency"), Parameter::Type::real, {0, 1000}, 2.5}},
        .make = construct<Fused>};
}

} // namespace heatprint
