#pragma once

#include "engine/evaluation/run_state.h"
#include "engine/methods/scorer.h"

#include <memory>
#include <mutex>
#include <optional>

namespace heatprint {

/// What one fold may use of the machine.
struct Resources {
    Device device = Device::cpu;
    int threads = 1;
    std::optional<std::int64_t> device_bytes;
};

struct FoldContext {
    std::uint64_t seed;
    Resources resources;
    const Task& task;
    std::function<void(const FoldState&)> on_epoch;
};

/// Fits the folds of one recipe. Whatever depends on data is fitted on a fold's training graphs;
/// whatever does not is computed once for all folds.
class Learner {
public:
    Learner(const RunRequest& request, Recipe recipe)
        : request_(request), collection_(*request.collection), target_(*request.target),
          recipe_(std::move(recipe)) {}
    virtual ~Learner() = default;

    /// Returns the fold finished and tested. Safe to call from several threads at once.
    [[nodiscard]] FoldState train(FoldState fold, const FoldContext& context) const;

protected:
    /// Sets the fold's model and, if it has test graphs, its predictions for them.
    virtual void fit(FoldState& fold, const FoldContext& context) const = 0;

    /// With the target's mean and deviation on `graphs`, if it is a number.
    [[nodiscard]] Model blank_model(std::span<const int> graphs) const;
    /// Empty for equal weights.
    [[nodiscard]] std::vector<float> class_weights(std::span<const int> graphs) const;
    [[nodiscard]] std::vector<int> classes_of(std::span<const int> graphs) const;
    /// The fingerprint with its signals fitted on `graphs`. Folds whose signals agree share one store.
    [[nodiscard]] StorePtr store_for(std::span<const int> graphs) const;
    /// Gives the fold its model, and tests that.
    void conclude(FoldState& fold, Model model, const StorePtr& store, const Task& task) const;

    const RunRequest& request_;
    const Collection& collection_;
    const Column& target_;
    Recipe recipe_;

private:
    mutable std::mutex mutex_;
    mutable StorePtr last_store_;
};

/// For learners that need no validation graphs.
std::vector<int> with_validation(const Split& split);

/// What both programs need to offer a way of learning. To add one, list it in learner_kinds().
struct LearnerKind {
    std::string name;               ///< Also its method's.
    bool reads_fingerprint = false; ///< Otherwise it works on the graphs themselves.
    bool has_epochs = false;
    bool is_neural = false;
    std::function<std::unique_ptr<Learner>(const RunRequest&, const Recipe&, const Task&)> prepare;
    /// `store` is null unless it reads a fingerprint. Throws if the weights do not fit.
    std::function<std::unique_ptr<Scorer>(const Model&, const CollectionPtr&, const StorePtr& store, Device)>
        scorer;
    /// Roughly what one fold needs beside the caches; unset if that is little.
    std::function<double(const RunRequest&, const Recipe&)> bytes;
    /// It leaves out any training graphs beyond so many.
    std::size_t most_graphs = SIZE_MAX;
};

template <class Derived>
std::unique_ptr<Learner> prepare(const RunRequest& request, const Recipe& recipe, const Task& task) {
    return std::make_unique<Derived>(request, recipe, task);
}

LearnerKind nearest_kind();
LearnerKind linear_kind();
LearnerKind histogram_network_kind();
LearnerKind blend_kind();
LearnerKind majority_kind();
std::vector<LearnerKind> kernel_kinds();
std::vector<LearnerKind> graph_network_kinds();

/// Those that a recipe can name.
const std::vector<LearnerKind>& learner_kinds();
/// The one that the recipe names, or that follows from its pooling and protocol.
LearnerKind learner_of(const Recipe& recipe);

} // namespace heatprint
