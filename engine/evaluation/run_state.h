#pragma once

#include "engine/evaluation/edits.h"
#include "engine/evaluation/metrics.h"
#include "engine/evaluation/splits.h"
#include "engine/methods/model.h"

#include <array>
#include <cmath>
#include <optional>

namespace heatprint {

struct RunRequest {
    CollectionPtr collection;
    std::shared_ptr<const Column> target;
    /// One recipe, or a grid from which each fold takes the best on its validation graphs.
    /// The first one's protocol holds for all.
    std::vector<Recipe> candidates;
    Tuning tuning = Tuning::none;
    /// If set, there is no protocol: one model is fitted on all labelled graphs for so many epochs.
    std::optional<int> final_epochs;
    Device device = Device::automatic;
    std::uint64_t seed = 0;
    MemoryBudget budget;
    /// What the candidates were made from, so that the run can be asked for again.
    std::optional<Recipe> grid_base;
    SearchGrid grid;
};

/// A score is the accuracy, or the mean absolute error.
struct Epoch {
    double train_loss = missing;
    double validation_loss = missing;
    double train_score = missing;
    double validation_score = missing;
};

enum class FoldRole : std::uint8_t { protocol, set_aside, final_model };
template <>
inline constexpr std::array spellings<FoldRole>{"protocol", "set-aside", "final"};

struct FoldState {
    FoldRole role = FoldRole::protocol;
    std::shared_ptr<const Split> split;
    int candidate = 0;
    int tried = 0; ///< How many candidates have finished on this split.
    std::vector<Epoch> epochs;
    int best_epoch = -1;
    bool finished = false;
    /// For the validation graphs while the fold trains, and for the test graphs once it has finished.
    std::shared_ptr<const Predictions> predictions;
    Metrics metrics;                         ///< On the test graphs.
    ModelPtr model;                          ///< The best so far.
    std::shared_ptr<const Bins> learnt_bins; ///< The latest, if they are learnable.
    double seconds = 0;
    double epoch_seconds = 0; ///< The part of them in epochs.

    [[nodiscard]] double best_loss() const {
        return best_epoch < 0 ? HUGE_VAL : epochs[best_epoch].validation_loss;
    }
};

enum class RunStatus : std::uint8_t { queued, running, paused, finished, stopped, failed };
template <>
inline constexpr std::array spellings<RunStatus>{"queued",   "running", "paused",
                                                 "finished", "stopped", "failed"};

/// A snapshot of a run.
struct RunState {
    RunStatus status = RunStatus::queued;
    Message stage; ///< What is being prepared, or why the run failed.
    Device device = Device::automatic;
    std::vector<FoldState> folds;
    /// For each split the best candidate that has finished. A run can go on from these.
    std::vector<FoldState> winners;
    std::int64_t graphs_trained = 0;
    double seconds = 0;        ///< Without pauses and waiting.
    double shared_seconds = 0; ///< The part of them that prepares for all folds.
    double progress = 0;
    std::uint64_t revision = 0; ///< Grows with every change.

    [[nodiscard]] bool has_ended() const { return status >= RunStatus::finished; }
    [[nodiscard]] double graphs_per_second() const {
        return seconds > 0 ? static_cast<double>(graphs_trained) / seconds : 0;
    }
    /// NaN while it is too early to say.
    [[nodiscard]] double seconds_left() const {
        return progress > 0.005 ? seconds * (1 - progress) / progress : missing;
    }
};

} // namespace heatprint
