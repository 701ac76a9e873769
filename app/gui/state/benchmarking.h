#pragma once

#include "app/gui/state/jobs.h"
#include "engine/benchmark/standings.h"
#include "engine/storage/benchmark_folder.h"
#include "engine/support/memory_budget.h"

#include <QTemporaryDir>
#include <QTimer>

#include <thread>

namespace heatprint {

/// The benchmark on show. Other processes fit its cells, here or on a cluster, and this watches their folder.
class Benchmarking : public QObject {
    Q_OBJECT
public:
    Benchmarking(JobRunner& jobs, MemoryBudget budget);

    /// Makes the plan in the background, and runs it. Without a `folder` the results belong to the project.
    void start(std::function<Plan(const Task&)> make_plan, const QString& folder = {});
    void open(const QString& folder);
    /// From a project, which may have none.
    void restore(const std::shared_ptr<const Benchmark>& benchmark, bool resumes);
    void resume();
    void stop();
    /// A table by its extension, or else the whole benchmark as a folder.
    void export_to(const QString& path);

    /// Both are null until there is a benchmark.
    [[nodiscard]] const std::shared_ptr<const Benchmark>& benchmark() const { return shown_.benchmark; }
    [[nodiscard]] const std::shared_ptr<const Standings>& standings() const { return shown_.standings; }
    /// The last one that belongs to the project, also while another is on show; may be null.
    [[nodiscard]] const std::shared_ptr<const Benchmark>& for_project() const {
        return own_folder().isEmpty() ? shown_.benchmark : set_aside_;
    }
    [[nodiscard]] bool is_running() const { return runner_.joinable() || preparing_.is_busy(); }
    /// Empty while the results belong to the project.
    [[nodiscard]] QString own_folder() const { return folder_ == scratch_.path() ? QString() : folder_; }

signals:
    void changed();
    /// The user has started or opened one.
    void begun();
    /// It has another plan, or more results.
    void advanced();
    void saved(const QString& path);
    void failed(const QString& cause);

private:
    struct Snapshot {
        std::shared_ptr<const Benchmark> benchmark;
        std::shared_ptr<const Standings> standings;
    };
    static Snapshot read(const QString& folder);
    void prepare(const QString& folder, std::function<void(const BenchmarkFolder&, const Task&)> fill,
                 bool runs, bool is_new);
    void poll();

    MemoryBudget budget_;
    QTemporaryDir scratch_;
    QString folder_;
    Snapshot shown_;
    std::shared_ptr<const Benchmark> set_aside_;
    Job preparing_;
    Job loading_;
    Job exporting_;
    QTimer timer_;
    /// Not a Job, which would keep those on large graphs waiting for hours.
    std::jthread runner_;
    int runs_ = 0;
};

} // namespace heatprint
