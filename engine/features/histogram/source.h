#pragma once

#include "engine/features/fingerprint/store.h"
#include "engine/features/histogram/bins.h"

namespace heatprint {

/// The scaled histograms of a collection under one set of bins. As many as the budget allows are
/// computed once, here; the others whenever they are asked for.
class HistogramSource {
public:
    HistogramSource(StorePtr store, Bins bins, const MemoryBudget& budget = MemoryBudget(0),
                    const Task& task = {});

    [[nodiscard]] const FingerprintStore& store() const { return *store_; }
    [[nodiscard]] const Bins& bins() const { return bins_; }
    /// One histogram after the other.
    void fill(std::span<const int> graphs, std::span<float> out, const Task& task) const;

private:
    StorePtr store_;
    Bins bins_;
    std::shared_ptr<void> reservation_;
    Grid<float> kept_; ///< For the first graphs.
};

using SourcePtr = std::shared_ptr<const HistogramSource>;

} // namespace heatprint
