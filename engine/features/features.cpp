#include "engine/features/features.h"

#include "engine/features/fingerprint/fingerprint.h"

#include <set>

namespace heatprint {
namespace {

void validate_channel(const ChannelSpec& spec) {
    constexpr double largest = 1e30;
    require_within(in_quotes("bins"), spec.bins, 1, max_bins);
    require_within(in_quotes("width"), spec.width, 0.001, 100);
    if (spec.range &&
        !(spec.range->low < spec.range->high && spec.range->low > -largest && spec.range->high < largest))
        throw Error(message("a range must run from a smaller number to a larger one"));

    for (const PlacedBin& placed : spec.placed) {
        require_within(in_quotes("bin"), placed.bin, 0, spec.bins - 1);
        require_within(in_quotes("point"), placed.point.value_or(0), 0, max_fingerprint_width);
        require_within(in_quotes("centre"), placed.centre, -largest, largest);
        require_within(in_quotes("width"), placed.width, 1e-15, largest);
    }
}

} // namespace

const FingerprintSpec* fingerprint_of(const Features& features) {
    if (const auto* pooled = std::get_if<PooledFeatures>(&features))
        return &pooled->fingerprint;
    if (const auto* histograms = std::get_if<HistogramFeatures>(&features))
        return &histograms->fingerprint;
    return nullptr;
}

void validate(const HistogramSpec& spec) {
    validate_channel(spec.all);
    for (const auto& [key, channel] : spec.channels)
        validate_channel(channel);
}

void validate(const Features& features) {
    if (const FingerprintSpec* fingerprint = fingerprint_of(features))
        validate(*fingerprint);

    if (const auto* histograms = std::get_if<HistogramFeatures>(&features)) {
        if (const Message obstacle = no_node_values(histograms->fingerprint); !obstacle.empty())
            throw Error(obstacle);
        validate(histograms->histogram);
    }
}

std::vector<std::string> FittedFeatures::columns() const {
    std::vector<std::string> names = label_columns;
    std::set<std::string> seen(names.begin(), names.end());
    for (const Signal& input : inputs)
        if (input.reads_column() && seen.insert(input.column()).second)
            names.push_back(input.column());
    return names;
}

} // namespace heatprint
