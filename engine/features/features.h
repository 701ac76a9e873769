#pragma once

#include "engine/features/fingerprint/signal.h"
#include "engine/features/fingerprint/spec.h"
#include "engine/features/histogram/bins.h"

#include <variant>

namespace heatprint {

/// The graphs themselves, with the categories of their nodes.
struct GraphFeatures {
    bool operator==(const GraphFeatures&) const = default;
};

/// A fingerprint pooled over each graph's nodes.
struct PooledFeatures {
    FingerprintSpec fingerprint;

    bool operator==(const PooledFeatures&) const = default;
};

/// Fuzzy histograms of a fingerprint's values at the nodes.
struct HistogramFeatures {
    FingerprintSpec fingerprint;
    HistogramSpec histogram;

    bool operator==(const HistogramFeatures&) const = default;
};

/// What a learner gets to see of a graph.
using Features = std::variant<GraphFeatures, PooledFeatures, HistogramFeatures>;

/// The alternatives of Features, in their order.
enum class FeatureType : std::uint8_t { graphs, pooled, histograms };

/// Null for the graphs themselves.
const FingerprintSpec* fingerprint_of(const Features& features);

/// Throws, naming the setting, if one is outside its limits.
void validate(const Features& features);
void validate(const HistogramSpec& spec);

/// Whatever features have taken from the graphs that they were fitted on.
struct FittedFeatures {
    std::vector<Signal> inputs;
    Bins bins;                              ///< Empty without histograms.
    std::vector<std::string> label_columns; ///< The node columns that label substructures.

    /// The node columns that all of these read.
    [[nodiscard]] std::vector<std::string> columns() const;
};

} // namespace heatprint
