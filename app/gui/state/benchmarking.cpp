#include "app/gui/state/benchmarking.h"

#include "app/common/benchmark_runner.h"
#include "engine/benchmark/runner.h"
#include "engine/benchmark/table_text.h"
#include "engine/storage/benchmark_lock.h"
#include "widgets/text.h"

#include <QFileInfo>

namespace heatprint {

Benchmarking::Benchmarking(JobRunner& jobs, MemoryBudget budget)
    : budget_(std::move(budget)), preparing_(jobs, tr("Checking the collections")),
      loading_(jobs, tr("Reading results")), exporting_(jobs, tr("Exporting")) {
    connect(&timer_, &QTimer::timeout, this, [this] { loading_.is_busy() ? void() : poll(); });
    for (Job* job : {&preparing_, &loading_}) {
        connect(job, &Job::abandoned, this, [this](const QString& cause) {
            timer_.stop();
            emit failed(cause);
            emit changed();
        });
    }
    loading_.can_cancel = false;
}

Benchmarking::Snapshot Benchmarking::read(const QString& folder) {
    const auto benchmark = std::make_shared<const Benchmark>(BenchmarkFolder(folder.toStdString()).load());
    return {benchmark, std::make_shared<const Standings>(standings_of(*benchmark))};
}

void Benchmarking::prepare(const QString& folder,
                           std::function<void(const BenchmarkFolder&, const Task&)> fill, bool runs,
                           bool is_new) {
    stop();
    preparing_.start(
        [folder, fill = std::move(fill)](const Task& task) {
            fill(BenchmarkFolder(folder.toStdString()), task);
            return read(folder);
        },
        [this, folder, runs, is_new](Snapshot snapshot) {
            loading_.drop();
            set_aside_ = for_project();
            folder_ = folder;
            shown_ = std::move(snapshot);
            runs ? resume() : poll();
            emit changed();
            if (is_new) {
                emit begun();
                emit advanced();
            }
        });
    emit changed();
}

void Benchmarking::start(std::function<Plan(const Task&)> make_plan, const QString& folder) {
    prepare(
        folder.isEmpty() ? scratch_.path() : folder,
        [make_plan = std::move(make_plan)](const BenchmarkFolder& own, const Task& task) {
            Plan plan = make_plan(task);
            check_sources(plan, task);
            const auto lock = lock_benchmark(own.path());
            own.begin(std::move(plan));
        },
        true, true);
}

void Benchmarking::open(const QString& folder) {
    prepare(folder, [](const BenchmarkFolder&, const Task&) {}, false, true);
}

void Benchmarking::restore(const std::shared_ptr<const Benchmark>& benchmark, bool resumes) {
    set_aside_ = nullptr;
    if (!benchmark && !own_folder().isEmpty())
        return;
    stop();
    folder_.clear();
    loading_.drop();
    timer_.stop();
    shown_ = {benchmark};
    if (benchmark)
        prepare(
            scratch_.path(), [benchmark](const BenchmarkFolder& own, const Task&) { own.store(*benchmark); },
            resumes, false);
    emit changed();
}

void Benchmarking::resume() {
    stop();
    const CellOptions options{
        {"--threads", std::to_string(thread_count()), "--memory", std::to_string(budget_.bytes())}, true};
    runner_ = std::jthread(
        [this, options, folder = folder_.toStdString(), run = ++runs_](const std::stop_token& token) {
            QString cause;
            try {
                const BenchmarkFolder place(folder);
                const auto lock = lock_benchmark(place.path());
                run_locally(place, options, {token});
            } catch (const std::exception& failure) {
                cause = token.stop_requested() ? QString() : translated(describe(failure));
            }
            QMetaObject::invokeMethod(this, [this, run, cause] {
                if (run != runs_ || !runner_.joinable())
                    return;
                runner_ = {};
                poll();
                if (!cause.isEmpty())
                    emit failed(cause);
            });
        });
    timer_.start(400);
    emit changed();
}

void Benchmarking::stop() {
    preparing_.drop();
    runner_ = {};
    emit changed();
}

void Benchmarking::poll() {
    loading_.start([folder = folder_](const Task&) { return read(folder); },
                   [this](Snapshot snapshot) {
                       const bool is_news = !shown_.standings ||
                                            csv_table(*shown_.standings) != csv_table(*snapshot.standings);
                       if (is_news)
                           shown_ = std::move(snapshot);
                       // A cluster may still be at work in a folder that was only opened.
                       if (is_running() || (!own_folder().isEmpty() && !shown_.benchmark->due().empty()))
                           timer_.start(is_running() ? 400 : 5000);
                       else
                           timer_.stop();
                       emit changed();
                       if (is_news)
                           emit advanced();
                   });
}

void Benchmarking::export_to(const QString& path) {
    exporting_.start(
        [path, shown = shown_](const Task&) {
            if (QFileInfo(path).suffix().isEmpty()) {
                const BenchmarkFolder copy(path.toStdString());
                const auto lock = lock_benchmark(copy.path());
                copy.store(*shown.benchmark);
            } else {
                save_table(*shown.standings, path.toStdString());
            }
            return path;
        },
        [this](const QString& written) { emit saved(written); });
}

} // namespace heatprint
