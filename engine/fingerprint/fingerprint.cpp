#include "engine/fingerprint/fingerprint.h"

#include <algorithm>

namespace heatprint {

Fingerprint::Fingerprint(CollectionPtr collection, FingerprintSpec spec, std::vector<Signal> inputs)
    : collection_(std::move(collection)), spec_(std::move(spec)), inputs_(std::move(inputs)) {
    for (const Signal& input : inputs_)
        functions_.push_back(bind_signal(input, *collection_));
}

std::vector<double> Fingerprint::node_sum(const Graph& graph, const Task& task) const {
    const Grid<float> values = nodes(graph, task);
    std::vector<double> sum(values.columns(), 0);
    for (int v = 0; v < graph.size; ++v)
        std::ranges::transform(sum, values.row(v), sum.begin(), std::plus());
    return sum;
}

std::vector<std::vector<double>> Fingerprint::input_values(const Graph& graph, const Task& task) const {
    std::vector<std::vector<double>> values;
    values.reserve(functions_.size());
    for (const SignalFunction& function : functions_)
        values.push_back(function(graph, task));
    return values;
}

std::vector<FingerprintKind> fingerprint_kinds() {
    return {feather_kind(), heat_kind(), wave_kind(), scattering_kind()};
}

FingerprintKind fingerprint_kind(const std::string& name) {
    std::vector<std::string> names;
    for (const FingerprintKind& kind : fingerprint_kinds()) {
        if (kind.defaults.name == name)
            return kind;
        names.push_back(kind.defaults.name);
    }
    throw Error(message("there is no fingerprint %1, only %2", in_quotes(name), listed(names)));
}

void validate(const FingerprintSpec& spec) {
    const FingerprintKind kind = fingerprint_kind(spec.name);
    if (!kind.axis_title.empty()) {
        if (spec.points < 1 || spec.points > max_points || spec.times.size() > max_points)
            throw Error(message("a fingerprint has from 1 to %1 points", max_points));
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
