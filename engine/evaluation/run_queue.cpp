#include "engine/evaluation/run_queue.h"

#include "engine/evaluation/run_loop.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace heatprint {

RunQueue::~RunQueue() {
    for (const auto& run : runs_)
        run->thread.request_stop();
    for (const auto& run : runs_)
        if (run->thread.joinable())
            run->thread.join();
}

int RunQueue::submit(RunRequest request, RunState earlier) {
    const std::scoped_lock lock(mutex_);
    if (earlier.status == RunStatus::running)
        earlier.status = RunStatus::queued;
    Run& run = *runs_.emplace_back(std::make_unique<Run>(std::move(request), std::move(earlier)));
    if (!run.state.has_ended())
        run.thread = std::jthread([this, &run](const std::stop_token& stop) { work(run, stop); });
    return static_cast<int>(runs_.size()) - 1;
}

void RunQueue::pause(int run) {
    const std::scoped_lock lock(mutex_);
    if (Run& own = *runs_[run]; !own.state.has_ended())
        set_status(own, RunStatus::paused);
}

void RunQueue::resume(int run) {
    const std::scoped_lock lock(mutex_);
    if (Run& own = *runs_[run]; own.state.status == RunStatus::paused)
        set_status(own, own.admitted ? RunStatus::running : RunStatus::queued);
}

void RunQueue::stop(int run) {
    std::unique_lock lock(mutex_);
    const std::stop_source source = runs_[run]->thread.get_stop_source();
    lock.unlock();
    source.request_stop();
}

int RunQueue::size() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(runs_.size());
}

const RunRequest& RunQueue::request(int run) const {
    const std::scoped_lock lock(mutex_);
    return runs_[run]->request;
}

RunState RunQueue::state(int run) const {
    const std::scoped_lock lock(mutex_);
    RunState state = runs_[run]->state;
    if (state.status == RunStatus::running)
        state.seconds += std::chrono::duration<double>(Clock::now() - runs_[run]->since).count();
    return state;
}

RunState RunQueue::wait(int run, std::chrono::milliseconds most) const {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, most, [&] { return runs_[run]->state.has_ended(); });
    lock.unlock();
    return state(run);
}

void RunQueue::set_status(Run& run, RunStatus status) {
    const auto before = std::exchange(run.since, Clock::now());
    if (run.state.status == RunStatus::running)
        run.state.seconds += std::chrono::duration<double>(run.since - before).count();
    run.state.status = status;
    ++run.state.revision;
    changed_.notify_all();
}

bool RunQueue::may_start(const Run& run) const {
    const auto status = [](const std::unique_ptr<Run>& other) { return other->state.status; };
    const auto first = std::ranges::find(runs_, RunStatus::queued, status);
    return first != runs_.end() && first->get() == &run &&
           std::ranges::count(runs_, RunStatus::running, status) < at_once_;
}

void RunQueue::work(Run& run, const std::stop_token& stop) {
    const StateEditor edit = [&](const std::function<void(RunState&)>& change) {
        const std::scoped_lock lock(mutex_);
        change(run.state);
        ++run.state.revision;
    };
    const auto wait_while_paused = [&] {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, stop, [&] { return run.state.status != RunStatus::paused; });
    };
    const auto on_progress = [&](const Message& stage, double fraction) {
        edit([&](RunState& state) { state.stage = message("%1, %2%", stage, std::lround(100 * fraction)); });
    };
    RunStatus outcome = RunStatus::finished;
    Message cause;
    try {
        {
            std::unique_lock lock(mutex_);
            if (!changed_.wait(lock, stop, [&] { return may_start(run); }) || stop.stop_requested())
                throw Cancelled();
            run.admitted = true;
            set_status(run, RunStatus::running);
        }
        execute_run(run.request, {stop, on_progress, wait_while_paused}, edit);
    } catch (const Cancelled&) {
        outcome = RunStatus::stopped;
    } catch (const std::exception& failure) {
        outcome = RunStatus::failed;
        cause = describe(failure);
    }
    edit([&](RunState& state) {
        state.stage = cause;
        state.progress = outcome == RunStatus::finished ? 1 : state.progress;
        set_status(run, outcome);
    });
}

} // namespace heatprint
