#pragma once

#include "engine/evaluation/scores.h"
#include "engine/evaluation/search_grid.h"
#include "engine/evaluation/tuning.h"
#include "engine/methods/fit.h"

namespace heatprint {

/// One method on one target.
struct RunRequest {
    CollectionPtr collection;
    std::shared_ptr<const Column> target;
    Recipe recipe;
    /// Each fold takes the best of these variations of the recipe on its validation graphs.
    SearchGrid grid;
    Tuning tuning = Tuning::none;
    /// What the splits mirror, where several targets share them; null for the target.
    std::shared_ptr<const Column> strata;

    /// If set, there is no protocol: one model is fitted on all labelled graphs.
    bool is_final = false;
    /// Whether a final network trains for all its epochs, rather than until some validation graphs stop it.
    bool has_fixed_epochs = false;

    Device device = Device::automatic;
    std::uint64_t seed = 0;
    MemoryBudget budget;

    [[nodiscard]] std::vector<Recipe> candidates() const { return expand_grid(recipe, grid); }
};

enum class FoldRole : std::uint8_t { protocol, set_aside, final_model };
template <>
inline constexpr std::array spellings<FoldRole>{"protocol", "set-aside", "final"};

/// Once it has finished, its predictions are those for the test graphs.
struct FoldState : FitProgress {
    FoldRole role = FoldRole::protocol;
    std::shared_ptr<const Split> split;
    bool has_users_validation = false;
    int candidate = 0;
    int tried = 0; ///< How many candidates have finished on this split.
    bool finished = false;
    FoldScore score;
    double seconds = 0;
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
    /// How the data was read, and which columns the method reads. Projects of version 1 do not say.
    std::shared_ptr<const Schema> schema;
    std::vector<FoldState> folds;
    /// For each split the best candidate that has finished. A run can go on from these.
    std::vector<FoldState> winners;
    Scores scores;           ///< Of the protocol's finished folds.
    Scores set_aside_scores; ///< Of the fifth, if it has been tested.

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
