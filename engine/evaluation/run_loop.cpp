#include "engine/evaluation/run_loop.h"

#include "engine/evaluation/folds.h"
#include "engine/evaluation/results.h"
#include "engine/methods/network_training.h"
#include "engine/methods/predictor.h"
#include "engine/support/machine.h"
#include "engine/support/stopwatch.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>

namespace heatprint {
namespace {

constexpr int gpu_streams = 10;
constexpr std::int64_t libtorch_bytes = 300 << 20;
constexpr std::int64_t worker_bytes = 64 << 20;
constexpr std::int64_t kept_model_bytes = 12 << 20;

/// Calls body(0) … body(count − 1) from `workers` threads. A failure stops the others and is thrown here.
void on_workers(int count, int workers, const Task& task, const std::function<void(int, const Task&)>& body) {
    std::stop_source stop;
    const std::stop_callback pass_on(task.stop, [&] { stop.request_stop(); });
    Task stoppable = task;
    stoppable.stop = stop.get_token();

    std::atomic<int> next = 0;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (int turn = next++; turn < count; turn = next++)
                body(turn, stoppable);
        } catch (...) {
            if (stop.request_stop())
                failure = std::current_exception();
        }
    };

    std::vector<std::jthread> threads;
    threads.reserve(workers);
    try {
        for (int worker = 0; worker < workers; ++worker)
            threads.emplace_back(work);
    } catch (...) {
        stop.request_stop();
        throw;
    }
    threads.clear();

    if (failure)
        std::rethrow_exception(failure);
    task.check();
}

/// The share of one candidate's work that is done. A fold is expected to take as many epochs as
/// the others, or as it must to run out of patience.
double share_done(const std::vector<FoldState>& folds, const std::vector<bool>& is_done, int max_epochs) {
    const auto expected_epochs = [&](std::size_t i) -> double {
        if (is_done[i])
            return std::max(1, static_cast<int>(folds[i].epochs.size()));
        return std::min(max_epochs, folds[i].best_epoch + 1 + stopping_patience);
    };

    std::vector<double> lengths;
    for (std::size_t i = 0; i < folds.size(); ++i)
        if (is_done[i] || !folds[i].epochs.empty())
            lengths.push_back(expected_epochs(i));
    const double mean_length = spread_of(lengths).mean;

    double behind = 0;
    double total = 0;
    for (std::size_t i = 0; i < folds.size(); ++i) {
        behind += is_done[i] ? expected_epochs(i) : static_cast<double>(folds[i].epochs.size());
        total += is_done[i] ? expected_epochs(i) : std::max(mean_length, expected_epochs(i));
    }
    return behind / total;
}

class RunLoop {
public:
    RunLoop(const RunRequest& request, const Task& task, const StateEditor& edit)
        : request_(request), task_(task), edit_(edit), candidates_(request.candidates()),
          groups_(find_groups(request, task)) {}

    void run() {
        recall_or_plan_folds();
        allot_resources();

        const std::int64_t network_bytes =
            libtorch_bytes + workers_ * worker_bytes + std::ssize(planned_) * kept_model_bytes;
        const auto working_memory =
            request_.budget.charge(request_.recipe.learner.kind().is_neural ? network_bytes : 0);

        try {
            for (candidate_ = 0; candidate_ < std::ssize(candidates_); ++candidate_)
                run_candidate();
        } catch (const Cancelled&) {
            edit_(fall_back_on_winners);
            update_scores();
            throw;
        }
    }

private:
    /// After a stop, each fold shows the best that it has had.
    static void fall_back_on_winners(RunState& state) {
        for (std::size_t index = 0; index < state.folds.size(); ++index) {
            const FoldState& winner = state.winners[index];
            if (winner.model && winner.best_loss() < state.folds[index].best_loss())
                state.folds[index] = winner;
        }
    }

    /// A run that goes on keeps the splits that it began with.
    void recall_or_plan_folds() {
        const auto schema =
            std::make_shared<const Schema>(schema_for(request_.recipe.method(), *request_.collection));
        edit_([&](RunState& state) {
            state.schema = schema;
            std::ranges::transform(state.winners, std::back_inserter(planned_), unfitted);
        });
        if (!planned_.empty())
            return;

        planned_ = plan_folds(request_, groups_);
        edit_([&](RunState& state) { state.winners = planned_; });
    }

    // Whole folds side by side waste less than threads within one small batch. Large graphs take
    // their turns, and learnable bins can only follow them on the CPU.
    void allot_resources() {
        const LearnerKind& kind = request_.recipe.learner.kind();
        const bool has_large_graph = request_.collection->has_large_graph();
        if (kind.is_neural && !(has_large_graph && kind.learns_bins))
            resources_.device = resolve_device(request_.device);

        const bool is_on_gpu = resources_.device == Device::cuda;
        workers_ = std::min({has_large_graph ? 1 : static_cast<int>(planned_.size()),
                             folds_that_fit(request_), is_on_gpu ? gpu_streams : thread_count()});
        resources_.threads = std::max(1, thread_count() / workers_);
        if (is_on_gpu)
            resources_.device_bytes = neural_module().gpu_memory() / 3 / workers_;
    }

    /// No test result shows before the last candidate has had its turn.
    [[nodiscard]] bool is_last_candidate() const { return candidate_ + 1 == std::ssize(candidates_); }

    /// Returns the folds that the candidate has still to be fitted on.
    std::vector<int> begin_candidate() {
        std::vector<int> due;
        edit_([&](RunState& state) {
            state.device = resources_.device;
            state.folds = planned_;
            is_done_.assign(planned_.size(), false);
            for (int index = 0; index < std::ssize(planned_); ++index) {
                is_done_[index] = state.winners[index].tried > candidate_;
                if (!is_done_[index])
                    due.push_back(index);
                else if (is_last_candidate())
                    state.folds[index] = state.winners[index];
            }
        });
        update_scores();
        return due;
    }

    void run_candidate() {
        const std::vector<int> due = begin_candidate();
        if (due.empty())
            return;

        const Method method = candidates_[candidate_].method();
        const Stopwatch watch;
        FeatureCache cache(request_.collection, request_.budget);
        if (const auto prepare = method.learner().kind().prepare)
            prepare(method, cache, task_);
        edit_([&](RunState& state) { state.shared_seconds = watch.seconds(); });

        on_workers(static_cast<int>(due.size()), workers_, task_, [&](int turn, const Task& task) {
            task.yield();
            const auto work = [&] { conclude(due[turn], run_fold(due[turn], method, cache, task)); };
            if (resources_.threads == 1)
                on_this_thread(work);
            else
                work();
        });
    }

    FoldState run_fold(int index, const Method& method, const FeatureCache& cache, const Task& task) {
        const Stopwatch watch;
        FoldState fold = planned_[index];
        fold.candidate = candidate_;

        Split graphs = training_graphs(fold, method.learner());
        const TrainingSet data(*request_.target, std::move(graphs.train), std::move(graphs.validation),
                               groups_, request_.is_final);
        const auto on_epoch = [&](const FitProgress& progress) {
            static_cast<FitProgress&>(fold) = progress;
            edit_([&](RunState& state) {
                state.graphs_trained += std::ssize(data.train());
                show(state, index, fold);
            });
        };
        const auto model = std::make_shared<const Model>(
            fit(method, data, {cache, mix(request_.seed, index), resources_, task, on_epoch}));

        fold.predictions = nullptr;
        if (const auto& test = fold.split->test; !test.empty()) {
            const auto scorer = model->fitted->scorer(*model, cache, {resources_.device, resources_.threads});
            Task silent = task;
            silent.on_progress = nullptr;
            fold.predictions = std::make_shared<const Predictions>(predict(*model, *scorer, test, silent));
            fold.score = score_fold(fold.predictions, *request_.target, known_graphs(fold));
        }

        const bool keeps_model = request_.is_final || !method.learner().kind().memorises;
        fold.model = keeps_model ? model : nullptr;
        fold.seconds = watch.seconds();
        fold.finished = true;
        return fold;
    }

    void conclude(int index, const FoldState& fold) {
        edit_([&](RunState& state) {
            FoldState& winner = state.winners[index];
            if (!winner.finished || fold.best_loss() < winner.best_loss())
                winner = fold;
            winner.tried = candidate_ + 1;
            is_done_[index] = true;
            show(state, index, is_last_candidate() ? winner : state.folds[index]);
        });
        update_scores();
    }

    void show(RunState& state, int index, const FoldState& fold) const {
        const Learner& learner = candidates_[candidate_].learner;
        const int max_epochs =
            learner.has(epochs_setting) ? static_cast<int>(learner.get(epochs_setting)) : 1;
        state.stage = {};
        state.folds[index] = fold;
        state.progress = (candidate_ + share_done(state.folds, is_done_, max_epochs)) /
                         static_cast<double>(candidates_.size());
    }

    // Pooling may take a while, so it works on a copy, and readers of the state need not wait for it.
    void update_scores() {
        const std::scoped_lock lock(scoring_);
        std::vector<FoldState> folds;
        edit_([&](const RunState& state) { folds = state.folds; });

        const Scores scores = summarise_folds(folds, FoldRole::protocol, *request_.target);
        const Scores set_aside = summarise_folds(folds, FoldRole::set_aside, *request_.target);
        edit_([&](RunState& state) {
            state.scores = scores;
            state.set_aside_scores = set_aside;
        });
    }

    const RunRequest& request_;
    const Task& task_;
    const StateEditor& edit_;
    std::vector<Recipe> candidates_;
    std::vector<int> groups_;
    std::vector<FoldState> planned_;
    Resources resources_;
    int workers_ = 1;
    int candidate_ = 0;
    std::vector<bool> is_done_; ///< For each fold, with this candidate. Only edits of the state touch it.
    std::mutex scoring_;
};

} // namespace

int folds_that_fit(const RunRequest& request) {
    const Method method = request.recipe.method();
    const auto estimate = method.learner().kind().bytes;
    const double needed =
        std::max(1.0, estimate != nullptr ? estimate(method, *request.collection, *request.target) : 0);
    const auto usable = static_cast<double>(usable_memory());
    if (needed > 0.8 * usable)
        throw TooLarge(message("%1 would need about %2 GB of memory for %3, and there are %4 GB",
                               recipe_title(request.recipe), std::ceil(needed / 1e8) / 10,
                               request.collection->name, std::floor(usable / 1e8) / 10));
    return static_cast<int>(std::clamp(0.5 * usable / needed, 1.0, 1e4));
}

void execute_run(const RunRequest& request, const Task& task, const StateEditor& edit) {
    RunLoop(request, task, edit).run();
}

} // namespace heatprint
