#pragma once

#include "engine/support/message.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

namespace heatprint {

struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// What a long call needs from its caller. Both callbacks may be called from any thread.
struct Task {
    std::stop_token stop;
    std::function<void(const Message& stage, double fraction)> on_progress;
    /// Blocks for as long as the caller wants the work paused.
    std::function<void()> wait_while_paused;

    /// Throws Cancelled once a stop is requested.
    void check() const;
    /// Like check(), after waiting out any pause. Not for the body of a parallel loop, whose threads others
    /// need.
    void yield() const;
    void report(const Message& stage, double fraction) const;
    /// The same task for an inner step, whose progress is not worth showing.
    [[nodiscard]] Task quiet() const { return {.stop = stop}; }
};

/// Calls body(0) … body(count − 1) on all threads. A non-empty `stage` is reported as progress.
void parallel_for(std::int64_t count, const Task& task, const Message& stage,
                  const std::function<void(std::int64_t)>& body);

/// Calls body(part, begin, end) for `parts` even stretches of [0, count). Sums kept for each part
/// and added in order do not depend on the number of threads.
void parallel_parts(std::int64_t count, int parts, const Task& task, const Message& stage,
                    const std::function<void(int, std::int64_t, std::int64_t)>& body);

/// Runs `work`, keeping any parallel loops inside it on the calling thread.
void on_this_thread(const std::function<void()>& work);

int thread_count();
/// Limits the engine's threads for as long as the result lives.
[[nodiscard]] std::shared_ptr<void> limit_threads(int threads);

} // namespace heatprint
