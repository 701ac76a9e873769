#pragma once

#include "engine/evaluation/run_state.h"

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace heatprint {

/// Trains in the background. Runs start in the order of their submission, a few at a time; a
/// paused one makes way for the next. No call waits for a run, except wait() and the destructor.
class RunQueue {
public:
    explicit RunQueue(int at_once = 2) : at_once_(at_once) {}
    ~RunQueue();
    RunQueue(const RunQueue&) = delete;
    RunQueue& operator=(const RunQueue&) = delete;

    /// Returns the run's number: 0, 1, 2 and so on. With an `earlier` state it goes on from there,
    /// or if that has ended is only listed.
    int submit(RunRequest request, RunState earlier = {});
    void pause(int run);
    void resume(int run);
    /// Keeps each fold's best model so far.
    void stop(int run);

    [[nodiscard]] int size() const;
    [[nodiscard]] const RunRequest& request(int run) const;
    [[nodiscard]] RunState state(int run) const;
    /// Returns the state when the run ends, or after `most` at the latest.
    [[nodiscard]] RunState wait(int run, std::chrono::milliseconds most = std::chrono::hours(24 * 365)) const;

private:
    using Clock = std::chrono::steady_clock;

    struct Run {
        RunRequest request;
        RunState state;
        Clock::time_point since; ///< When the status last changed.
        bool admitted = false;
        std::jthread thread;
    };

    void work(Run& run, const std::stop_token& stop);
    void set_status(Run& run, RunStatus status);
    [[nodiscard]] bool may_start(const Run& run) const;

    int at_once_;
    mutable std::mutex mutex_;
    mutable std::condition_variable_any changed_;
    std::vector<std::unique_ptr<Run>> runs_;
};

} // namespace heatprint
