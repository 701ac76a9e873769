#include "engine/features/fingerprint/fingerprint.h"

#include <algorithm>
#include <format>
#include <numeric>

namespace heatprint {

Fingerprint::Fingerprint(CollectionPtr collection, FingerprintSpec spec, std::vector<Signal> inputs)
    : collection_(std::move(collection)), spec_(std::move(spec)), inputs_(std::move(inputs)) {
    for (const Signal& input : inputs_)
        functions_.push_back(bind_signal(input, *collection_));
}

void for_tiles(int size, const NodeRows& rows, const Task& task,
               const std::function<void(std::span<const int>, const Grid<float>&)>& visit) {
    constexpr int tile_nodes = 2048;
    parallel_for((size + tile_nodes - 1) / tile_nodes, task, {}, [&](std::int64_t tile) {
        std::vector<int> nodes(std::min<std::int64_t>(tile_nodes, size - tile * tile_nodes));
        std::iota(nodes.begin(), nodes.end(), tile * tile_nodes);
        visit(nodes, rows(nodes));
    });
}

void copy_channel(const Grid<float>& values, int channel, std::int64_t first_row, Grid<float>& whole) {
    for (std::int64_t row = 0; row < values.rows(); ++row)
        std::ranges::copy(values.row(row), &whole(first_row + row, channel * values.columns()));
}

Grid<float> Fingerprint::nodes(const Graph& graph, const Task& task) const {
    Grid<float> result(graph.size, width());
    stream(graph, indices(std::ssize(channels_)), task, [&](int channel, const NodeRows& rows) {
        for_tiles(graph.size, rows, task, [&](std::span<const int> nodes, const Grid<float>& values) {
            copy_channel(values, channel, nodes.front(), result);
        });
    });
    return result;
}

Approximate Fingerprint::node_sum(const Graph& graph, const Task& task) const {
    const Grid<float> values = nodes(graph, task);
    std::vector<double> sum(values.columns(), 0);
    for (int v = 0; v < graph.size; ++v)
        std::ranges::transform(sum, values.row(v), sum.begin(), std::plus());
    return {sum};
}

Message Fingerprint::caveat(const Graph& graph) const {
    const bool is_bounded =
        graph.is_large() && std::ranges::find(inputs_, "eccentricity", &Signal::name) != inputs_.end();
    return is_bounded ? message("eccentricity in large components is a lower bound") : Message();
}

Message no_node_values(const FingerprintSpec& spec) {
    if (const FingerprintKind& kind = fingerprint_kind(spec.name); !kind.has_nodes)
        return message("%1 describes a whole graph, and has no values at nodes for a histogram", kind.method);
    return spec.spectrum > Spectrum::estimate
               ? message("the spectrum %1 gives only traces, and no values at nodes",
                         in_quotes(name_of(spec.spectrum)))
               : Message();
}

std::vector<std::vector<double>> Fingerprint::input_values(const Graph& graph, const Task& task) const {
    std::vector<std::vector<double>> values;
    values.reserve(functions_.size());
    for (const SignalFunction& function : functions_)
        values.push_back(function(graph, task));
    return values;
}

std::vector<std::string> Fingerprint::value_names() const {
    std::vector<std::string> names;
    for (const Channel& channel : channels_) {
        for (std::int64_t point = 0; point < points(); ++point) {
            const std::string place =
                axis_.names.empty() ? std::format("{:.6g}", axis_.values[point]) : axis_.names[point].str();
            names.push_back(channel.key + "@" + place);
        }
    }
    return names;
}

double Fingerprint::parameter(const std::string& name) const {
    return value_of(require_parameter(fingerprint_kind(spec_.name).parameters, name, spec_.name),
                    spec_.parameters);
}

void validate(const FingerprintSpec& spec) {
    const FingerprintKind& kind = fingerprint_kind(spec.name);
    if (kind.defaults.points > 0 &&
        (spec.points < 1 || spec.points > max_points || spec.times.size() > max_points))
        throw Error(message("a fingerprint has from 1 to %1 points", max_points));
    if (spec.ends < 1 || spec.ends > max_points)
        throw Error(message("interpolation takes from 1 to %1 eigenvalues from each end", max_points));
    if (spec.spectrum > kind.last_spectrum)
        throw Error(message("%1 cannot be computed with the spectrum %2", spec.name,
                            in_quotes(name_of(spec.spectrum))));
    for (const auto& [name, value] : spec.parameters)
        require_parameter(kind.parameters, name, spec.name).check(value);
    if (!kind.has_nodes && (spec.pooling != Pooling::sum || spec.signal_names != kind.defaults.signal_names))
        throw Error(message("%1 describes a whole graph, and takes no signals or pooling", kind.method));
    if (!kind.axis_title.empty()) {
        const auto is_within = [&](double value, double low) {
            return value >= low && value <= kind.limits.high;
        };
        if (!is_within(spec.range.low, kind.limits.low) || !is_within(spec.range.high, spec.range.low) ||
            !std::ranges::all_of(spec.times, [&](double time) { return is_within(time, 0); }))
            throw Error(message("%1 must lie between %2 and %3, with the smaller end first", kind.axis_title,
                                kind.limits.low, kind.limits.high));
    }
    if (spec.steps < kind.step_limits.low || spec.steps > kind.step_limits.high)
        throw Error(
            message("%1 takes from %2 to %3 steps", spec.name, kind.step_limits.low, kind.step_limits.high));
    if (spec.signal_names.empty() && !kind.defaults.signal_names.empty())
        throw Error(message("%1 needs at least one signal", spec.name));
}

FingerprintPtr make_fingerprint(const CollectionPtr& collection, const FingerprintSpec& spec,
                                std::vector<Signal> inputs) {
    validate(spec);
    auto fingerprint = fingerprint_kind(spec.name).make(collection, spec, std::move(inputs));
    if (fingerprint->width() < 1 || fingerprint->width() > max_fingerprint_width)
        throw Error(message("this fingerprint has %1 values for each node, and must have from 1 to %2",
                            fingerprint->width(), max_fingerprint_width));
    return fingerprint;
}

FingerprintPtr fit_fingerprint(const CollectionPtr& collection, const FingerprintSpec& spec,
                               std::span<const int> graphs) {
    return make_fingerprint(collection, spec, fit_signals(*collection, spec.signal_names, graphs));
}

} // namespace heatprint
