// FEATHER and heat side by side, with as many frequencies as times. FEATHER takes the signals
// log-degree and clustering, and heat diffuses all of them.
#include "engine/features/fingerprint/fingerprint.h"

#include <algorithm>
#include <array>
#include <utility>

namespace heatprint {
namespace {

class Fused final : public Fingerprint {
public:
    Fused(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Fingerprint(collection, spec, std::move(fitted)) {
        FingerprintSpec walks = feather_kind().defaults;
        walks.range.low = 0.3;
        walks.points = spec.points;
        walks.steps = spec.steps;
        parts_ = {fit_fingerprint(collection, walks, {}),
                  make_fingerprint(std::exchange(collection, nullptr),
                                   {.name = "heat", .range = spec.range, .points = spec.points}, inputs())};
        axis_ = {.title = message("time or frequency, by number"),
                 .symbol = "#",
                 .values = evenly_spaced({1, static_cast<double>(spec.points)}, spec.points)};
        channels_ = parts_[0]->channels();
        for (int input = -1; Channel channel : parts_[1]->channels()) {
            channel.family = input < 0 || !inputs()[input].reads_column() ? 1
                             : inputs()[input].category.empty()           ? 3
                                                                          : 2;
            channels_.push_back(std::move(channel));
            ++input;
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

    [[nodiscard]] Message caveat(const Graph& graph) const override { return parts_[1]->caveat(graph); }

private:
    std::array<FingerprintPtr, 2> parts_;
};

} // namespace

FingerprintKind fused_kind() {
    return {.title = message("FEATHER and heat"),
            .method = "Fused",
            .defaults = {.name = "fused",
                         .range = {0.1, 32},
                         .points = 8,
                         .steps = 3,
                         .signal_names = {"log-degree", "clustering", "eccentricity",
                                          std::string(all_node_data)}},
            .axis_title = message("Times"),
            .limits = heat_kind().limits,
            .step_limits = feather_kind().step_limits,
            .make = construct<Fused>};
}

} // namespace heatprint
