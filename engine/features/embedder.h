#pragma once

#include "engine/features/features.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/numerics/principal_axes.h"

namespace heatprint {

/// Turns each graph into one vector, its signature: a pooled fingerprint or its histograms. Signals, bins
/// and any reduction are fitted once, so that the graphs of another collection can be compared with these.
struct Embedder {
    /// Signatures that would fill more than this many values are reduced to their principal axes.
    static constexpr std::int64_t max_values = 1 << 26;
    static constexpr int reduced_width = 64;

    Features features;
    std::optional<Normalization> normalization; ///< For heat and waves, in place of their pooling.
    FittedFeatures fitted;
    PrincipalAxes reduction; ///< May be empty.

    /// Fits on `graphs`, with a reduction if `capacity` signatures would be too many.
    static Embedder fit(const Features& features, std::optional<Normalization> normalization,
                        const CollectionPtr& collection, std::span<const int> graphs, std::int64_t capacity,
                        const Task& task = {});

    [[nodiscard]] Grid<float> embed(const CollectionPtr& collection, std::span<const int> graphs,
                                    const Task& task = {}) const;
    [[nodiscard]] Metric metric() const;
    [[nodiscard]] FingerprintPtr fingerprint(const CollectionPtr& collection) const;
    /// Whether it would differ if it were fitted on other graphs.
    [[nodiscard]] bool depends_on_graphs(const CollectionPtr& collection) const;
};

/// Works out the full signatures of some graphs.
using SignatureFunction = std::function<Grid<float>(std::span<const int> graphs, const Task&)>;

/// Calls `signatures` on a stretch of `graphs` at a time, and applies the `reduction` unless it is empty.
Grid<float> gather_signatures(const SignatureFunction& signatures, std::int64_t width,
                              const PrincipalAxes& reduction, std::span<const int> graphs, const Task& task);

/// Fitted on a sample of `graphs`; empty if `capacity` signatures of this width need none.
PrincipalAxes fit_reduction(const SignatureFunction& signatures, std::int64_t width, std::int64_t capacity,
                            std::span<const int> graphs, const Task& task);

/// How `graphs`' values of a fingerprint are inexact, if any are: pooled, or else at nodes.
Message inexactness(const Fingerprint& fingerprint, std::span<const int> graphs, bool is_pooled);

} // namespace heatprint
