#pragma once

#include "engine/compare/space.h"
#include "engine/evaluation/run_state.h"

#include <optional>

namespace heatprint {

/// Training stops after this many epochs without a better validation loss.
constexpr int stopping_patience = 20;

/// What one fold may use of the machine.
struct Resources {
    Device device = Device::cpu;
    int threads = 1;
    std::optional<std::int64_t> device_bytes;
};

/// Trains the folds of one recipe. Whatever depends on data is fitted on a fold's training
/// graphs; whatever does not is computed once, here, for all folds.
class FoldTrainer {
public:
    FoldTrainer(const RunRequest& request, Recipe recipe, const Task& task);

    /// Returns the fold finished and tested; `on_epoch` sees it on the way. Safe to call from
    /// several threads at once.
    FoldState train(FoldState fold, std::uint64_t seed, const Resources& resources, const Task& task,
                    const std::function<void(const FoldState&)>& on_epoch) const;

private:
    [[nodiscard]] StorePtr make_store(std::span<const int> graphs) const;
    [[nodiscard]] SourcePtr make_source(const StorePtr& store, std::span<const int> graphs,
                                        const Task& task) const;
    /// Null if it is `to_share`, but depends on the graphs that it is fitted on.
    [[nodiscard]] std::shared_ptr<const Space> make_space(std::span<const int> graphs, bool to_share,
                                                          const Task& task) const;
    [[nodiscard]] std::vector<float> class_weights(std::span<const int> graphs) const;
    [[nodiscard]] Model blank_model(const Fingerprint& fingerprint) const;
    void train_linear(FoldState& fold, const Task& task) const;
    void train_network(FoldState& fold, std::uint64_t seed, const Resources& resources, const Task& task,
                       const std::function<void(const FoldState&)>& on_epoch) const;

    const RunRequest& request_;
    const Column& target_;
    Recipe recipe_;
    StorePtr shared_store_;
    SourcePtr shared_source_;
    Grid<float> shared_pooled_;
    std::shared_ptr<const Space> shared_space_;
};

} // namespace heatprint
