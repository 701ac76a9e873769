#include "engine/evaluation/run_loop.h"

#include "engine/graph/target.h"
#include "engine/methods/network_learner.h"
#include "engine/support/machine.h"
#include "engine/support/stopwatch.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace heatprint {
namespace {

constexpr int gpu_lanes = 10;
constexpr std::int64_t libtorch_bytes = 300 << 20;
constexpr std::int64_t lane_bytes = 64 << 20;
constexpr std::int64_t kept_model_bytes = 12 << 20;

} // namespace

int folds_that_fit(const RunRequest& request, const Recipe& recipe) {
    const auto estimate = learner_of(recipe).bytes;
    const double needed = std::max(1.0, estimate ? estimate(request, recipe) : 0);
    const auto usable = static_cast<double>(usable_memory());
    if (needed > 0.8 * usable)
        throw TooLarge(message("%1 would need about %2 GB of memory for %3, and there are %4 GB",
                               recipe_title(recipe), std::ceil(needed / 1e8) / 10, request.collection->name,
                               std::floor(usable / 1e8) / 10));
    return static_cast<int>(std::clamp(0.5 * usable / needed, 1.0, 1e4));
}

std::vector<FoldState> plan_folds(const RunRequest& request, const Task& task) {
    check_trainable(*request.collection, *request.target);
    for (const Recipe& recipe : request.candidates)
        validate(recipe);
    if (request.final_epochs)
        return {{.role = FoldRole::final_model,
                 .split = std::make_shared<Split>(labelled_rows(*request.target))}};
    std::vector<FoldState> folds;
    for (Split& split : make_splits(*request.collection, *request.target, request.candidates.front().protocol,
                                    request.tuning, request.seed, task))
        folds.push_back({.split = std::make_shared<Split>(std::move(split))});
    if (request.tuning == Tuning::fifth_set_aside)
        folds.back().role = FoldRole::set_aside;
    return folds;
}

namespace {

/// A run that goes on keeps the splits that it began with.
std::vector<FoldState> recall_or_plan_folds(const RunRequest& request, const Task& task,
                                            const StateEditor& edit) {
    std::vector<FoldState> planned;
    edit([&](const RunState& state) {
        for (const FoldState& fold : state.winners)
            planned.push_back({.role = fold.role, .split = fold.split});
    });
    if (planned.empty()) {
        planned = plan_folds(request, task);
        edit([&](RunState& state) { state.winners = planned; });
    }
    return planned;
}

/// After a stop, each fold shows the best that it has had.
void fall_back_on_winners(RunState& state) {
    for (std::size_t index = 0; index < state.folds.size(); ++index)
        if (const FoldState& winner = state.winners[index];
            winner.model && winner.best_loss() < state.folds[index].best_loss())
            state.folds[index] = winner;
}

/// Calls body(fold, task) from `lanes` threads. A failure stops the other folds and is thrown here.
void in_lanes(int folds, int lanes, const Task& task, const std::function<void(int, const Task&)>& body) {
    std::stop_source stop;
    const std::stop_callback pass_on(task.stop, [&] { stop.request_stop(); });
    Task own = task;
    own.stop = stop.get_token();
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    std::vector<std::jthread> threads;
    threads.reserve(lanes);
    for (int lane = 0; lane < lanes; ++lane) {
        threads.emplace_back([&] {
            try {
                for (int fold = next++; fold < folds; fold = next++)
                    body(fold, own);
            } catch (...) {
                if (stop.request_stop())
                    failure = std::current_exception();
            }
        });
    }
    threads.clear();
    if (failure)
        std::rethrow_exception(failure);
    task.check();
}

/// The share of one candidate's work that is done. A fold is expected to take as many epochs as
/// the others, or as it must to run out of patience.
double share_done(const std::vector<FoldState>& folds, const std::vector<char>& done, int most_epochs) {
    const auto expected = [&](std::size_t i) {
        return done[i] != 0 ? std::max(1, static_cast<int>(folds[i].epochs.size()))
                            : std::min(most_epochs, folds[i].best_epoch + 1 + stopping_patience);
    };
    std::vector<double> lengths;
    for (std::size_t i = 0; i < folds.size(); ++i)
        if (done[i] != 0 || !folds[i].epochs.empty())
            lengths.push_back(expected(i));
    const double usual = spread_of(lengths).mean;
    double behind = 0;
    double total = 0;
    for (std::size_t i = 0; i < folds.size(); ++i) {
        behind += done[i] != 0 ? expected(i) : static_cast<double>(folds[i].epochs.size());
        total += done[i] != 0 ? expected(i) : std::max<double>(usual, expected(i));
    }
    return behind / total;
}

} // namespace

void execute_run(const RunRequest& request, const Task& task, const StateEditor& edit) {
    const std::vector<FoldState> planned = recall_or_plan_folds(request, task, edit);
    const auto folds = static_cast<int>(planned.size());
    const auto candidates = static_cast<int>(request.candidates.size());

    // Whole folds side by side waste less than threads within one small batch. Large graphs take
    // their turns, and learnable bins can only follow them on the CPU.
    const Recipe& first = request.candidates.front();
    const bool streams = request.collection->has_large_graph();
    Resources resources{.device = !learner_of(first).is_neural || (streams && first.learns_bins())
                                      ? Device::cpu
                                      : resolve_device(request.device)};
    const int lanes = std::min({streams ? 1 : folds, folds_that_fit(request, first),
                                resources.device == Device::cuda ? gpu_lanes : thread_count()});
    resources.threads = std::max(1, thread_count() / lanes);
    if (resources.device == Device::cuda)
        resources.device_bytes = neural_module().gpu_memory() / 3 / lanes;

    const auto working_memory = request.budget.charge(
        learner_of(first).is_neural ? libtorch_bytes + lanes * lane_bytes + folds * kept_model_bytes : 0);
    try {
        for (int candidate = 0; candidate < candidates; ++candidate) {
            const Recipe& recipe = request.candidates[candidate];
            // No test result shows before the last candidate has had its turn.
            const bool is_last = candidate + 1 == candidates;
            std::vector<char> done(folds, 0);
            std::vector<int> due;
            edit([&](RunState& state) {
                state.device = resources.device;
                state.folds = planned;
                for (int index = 0; index < folds; ++index) {
                    done[index] = state.winners[index].tried > candidate ? 1 : 0;
                    if (done[index] == 0)
                        due.push_back(index);
                    else if (is_last)
                        state.folds[index] = state.winners[index];
                }
            });
            if (due.empty())
                continue;
            const auto show = [&](RunState& state, int index, const FoldState& fold) {
                state.stage = {};
                state.folds[index] = fold;
                state.progress =
                    (candidate +
                     share_done(state.folds, done, request.final_epochs.value_or(recipe.training.epochs))) /
                    candidates;
            };
            const Stopwatch watch;
            const auto learner = learner_of(recipe).prepare(request, recipe, task);
            edit([&](RunState& state) { state.shared_seconds = watch.seconds(); });
            in_lanes(static_cast<int>(due.size()), lanes, task, [&](int turn, const Task& own) {
                const int index = due[turn];
                own.yield();
                FoldState fold = planned[index];
                fold.candidate = candidate;
                const auto train = [&] {
                    fold = learner->train(
                        fold, {mix(request.seed, index), resources, own, [&](const FoldState& now) {
                                   edit([&](RunState& state) {
                                       state.graphs_trained += std::ssize(now.split->train);
                                       show(state, index, now);
                                   });
                               }});
                };
                resources.threads == 1 ? on_this_thread(train) : train();
                edit([&](RunState& state) {
                    FoldState& winner = state.winners[index];
                    if (!winner.model || fold.best_loss() < winner.best_loss())
                        winner = fold;
                    winner.tried = candidate + 1;
                    done[index] = 1;
                    show(state, index, is_last ? winner : state.folds[index]);
                });
            });
        }
    } catch (const Cancelled&) {
        edit(fall_back_on_winners);
        throw;
    }
}

} // namespace heatprint
