#pragma once

#include "engine/api/array.h"
#include "engine/api/graphs.h"
#include "engine/api/options.h"

// Graphs as numbers, without labels. Whatever needs fitting is fitted on all the graphs, or comes from a
// model.

namespace heatprint::api {

struct EmbedOptions {
    FingerprintOptions fingerprint;
    /// In place of a fingerprint: this model's with its signals, so that the columns mean the same for all
    /// data.
    std::optional<Model> model;
    std::string normalization;
    std::string pooling;
    bool with_errors = false;
};

struct Embedding {
    Array values;                ///< (graphs, values), with named columns.
    std::optional<Array> errors; ///< The standard error or error bound of each; 0 where it is exact.
};

Embedding embed(const Graphs& graphs, const EmbedOptions& options, const Context& context = {});

/// (nodes, channels, points), of all graphs or of one.
Array node_fingerprints(const Graphs& graphs, const FingerprintOptions& options,
                        std::optional<int> graph = {}, const Context& context = {});

/// (graphs, channels, bins, points); by default FEATHER-G's.
Array histograms(const Graphs& graphs, const MethodOptions& options = {}, const Context& context = {});

struct KernelOptions {
    std::string name; ///< ShortestPath, WL or WL-OA.
    std::optional<int> rounds;
    bool is_raw = false;
};

/// (graphs, graphs).
Array kernel(const Graphs& graphs, const KernelOptions& options, const Context& context = {});

/// What graphs are compared by: one of a pooled fingerprint, a method's features, and a model's hidden layer.
/// By default it is the heat trace.
struct SignatureOptions {
    std::string fingerprint;
    MethodOptions method;
    std::optional<Model> model;
    std::string normalization;
};

struct DistanceOptions {
    SignatureOptions signature;
    std::optional<Graphs> to; ///< The columns' graphs, if they are others.
    bool is_lower_bound = false;
};

/// (graphs, graphs).
Array distances(const Graphs& graphs, const DistanceOptions& options = {}, const Context& context = {});

struct NeighbourOptions {
    SignatureOptions signature;
    std::optional<Graphs> query; ///< Whose neighbours are sought, if not the graphs' own.
    std::optional<int> graph;
    std::optional<int> count;
};

/// graph, rank, neighbour and distance.
Table neighbours(const Graphs& graphs, const NeighbourOptions& options = {}, const Context& context = {});

struct ClusterOptions {
    SignatureOptions signature;
    std::optional<int> count;
    std::string projection;
};

/// graph, cluster, outlier, outlier rank, x and y.
Table clusters(const Graphs& graphs, const ClusterOptions& options = {}, const Context& context = {});

} // namespace heatprint::api
