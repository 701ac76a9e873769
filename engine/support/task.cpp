#include "engine/support/task.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>

namespace heatprint {

namespace {

// ThreadSanitizer cannot see how TBB hands work over, and would report every loop.
#ifdef __SANITIZE_THREAD__
constexpr bool has_visible_locks = false;
#else
constexpr bool has_visible_locks = true;
#endif

} // namespace

void Task::check() const {
    if (stop.stop_requested())
        throw Cancelled();
}

void Task::yield() const {
    if (wait_while_paused)
        wait_while_paused();
    check();
}

void Task::report(const Message& stage, double fraction) const {
    check();
    if (on_progress)
        on_progress(stage, fraction);
}

void parallel_for(std::int64_t count, const Task& task, const Message& stage,
                  const std::function<void(std::int64_t)>& body) {
    if (count == 1 || !has_visible_locks) {
        for (std::int64_t i = 0; i < count; ++i) {
            task.check();
            body(i);
        }
        return;
    }
    const bool reports = task.on_progress && !stage.empty();
    std::atomic<std::int64_t> done = 0;
    // An isolated context: a failure in an outer loop must not cut this one short in silence,
    // or a half-filled result could reach a cache.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    const auto run = [&](const tbb::blocked_range<std::int64_t>& range) {
        for (std::int64_t i = range.begin(); i < range.end(); ++i) {
            task.check();
            body(i);
            if (!reports)
                continue;
            const std::int64_t now = ++done;
            if (now * 100 / count != (now - 1) * 100 / count)
                task.report(stage, static_cast<double>(now) / static_cast<double>(count));
        }
    };
    // While it waits, a thread must not pick up another job's long loop.
    tbb::this_task_arena::isolate(
        [&] { tbb::parallel_for(tbb::blocked_range<std::int64_t>(0, count), run, context); });
}

void parallel_parts(std::int64_t count, int parts, const Task& task, const Message& stage,
                    const std::function<void(int, std::int64_t, std::int64_t)>& body) {
    parallel_for(parts, task, stage, [&](std::int64_t part) {
        body(static_cast<int>(part), count * part / parts, count * (part + 1) / parts);
    });
}

void on_this_thread(const std::function<void()>& work) {
    thread_local tbb::task_arena alone(1);
    alone.execute(work);
}

int thread_count() {
    return static_cast<int>(tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism));
}

std::shared_ptr<void> limit_threads(int threads) {
    return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, threads);
}

} // namespace heatprint
