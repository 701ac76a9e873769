#pragma once

#include "engine/methods/model.h"
#include "engine/numerics/principal_axes.h"

#include <optional>

namespace heatprint {

/// What stands for a whole graph when graphs are compared: the recipe's pooled fingerprint or
/// histogram, or the hidden layer of a model.
struct SignatureSpec {
    Recipe recipe;
    std::optional<Normalization> normalization; ///< For heat and waves, in place of their pooling.
    ModelPtr model;
    bool may_reduce = true;

    bool operator==(const SignatureSpec&) const = default;
};

/// Gives graphs their signatures. Signals, bins and any reduction are fitted once, so that the
/// graphs of another collection can be compared with these.
class Signer {
public:
    /// Signatures that would fill more than this many values are reduced to their principal axes.
    static constexpr std::int64_t most_values = 1 << 26;
    static constexpr int reduced_width = 64;

    Signer(SignatureSpec spec, const CollectionPtr& collection, std::span<const int> fitted_on,
           const Task& task = {});

    [[nodiscard]] Grid<float> of(const CollectionPtr& collection, std::span<const int> graphs,
                                 const Task& task = {}) const;
    [[nodiscard]] Metric metric() const { return metric_; }
    /// Whether it would differ if it were fitted on other graphs.
    [[nodiscard]] bool depends_on_graphs() const { return depends_on_graphs_; }
    /// In what ways the signatures of a collection are not exact.
    [[nodiscard]] std::vector<Message> caveats(const CollectionPtr& collection) const;

private:
    void in_full(const CollectionPtr& collection, std::span<const int> graphs, const Task& task,
                 const std::function<void(std::int64_t, const Grid<float>&)>& take) const;

    SignatureSpec spec_;
    std::vector<Signal> inputs_;
    Bins bins_;
    std::int64_t width_ = 0;
    PrincipalAxes reduction_;
    Metric metric_ = Metric::euclidean;
    bool depends_on_graphs_ = false;
};

/// How `graphs`' values of a fingerprint are inexact, if any are: pooled, or else at nodes.
Message inexactness(const Fingerprint& fingerprint, std::span<const int> graphs, bool is_pooled);

} // namespace heatprint
