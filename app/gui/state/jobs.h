#pragma once

#include "engine/support/task.h"

#include <QObject>
#include <QThreadPool>

namespace heatprint {

class Job;

/// Owns the worker threads of the window, and knows which jobs are under way.
class JobRunner : public QObject {
    Q_OBJECT
public:
    JobRunner();
    ~JobRunner() override;

    [[nodiscard]] bool is_idle() const { return busy_.isEmpty() && queued_.isEmpty(); }
    /// The job that has been at work the longest; null if there is none.
    [[nodiscard]] Job* oldest() const { return busy_.value(0); }
    /// Lets go of something large on a worker thread.
    void dispose(std::shared_ptr<const void> object);

signals:
    void failed(const QString& cause);

private:
    friend class Job;
    void admit();

    QThreadPool pool_;
    QList<Job*> busy_;
    QList<Job*> queued_;
};

/// One kind of background work. The newest request wins: it stops the one before, whose result
/// is dropped. Work gets its data by value and must not touch the window.
class Job : public QObject {
    Q_OBJECT
public:
    Job(JobRunner& runner, QString title);
    ~Job() override;

    /// `done` receives the result of `work(task)` on the window's thread. Work that `is_heavy` needs
    /// memory on the scale of a large graph, so it waits its turn until no other job is at work.
    template <class Work, class Done>
    void start(Work work, Done done, bool is_heavy = false) {
        is_heavy_ = is_heavy;
        submit([work = std::move(work), done = std::move(done)](const Task& task) -> std::function<void()> {
            return [done, result = std::make_shared<std::invoke_result_t<Work, const Task&>>(work(task))] {
                done(std::move(*result));
            };
        });
    }

    void drop();
    /// Like drop(), but on the user's behalf, so it emits abandoned().
    void cancel();

    /// Cleared for work that must not be left half done.
    bool can_cancel = true;

    struct Status {
        QString text;
        double fraction = -1; ///< Negative if it is not known.
        qint64 milliseconds = 0;
    };
    [[nodiscard]] Status status() const;
    [[nodiscard]] bool is_busy() const { return attempt_ || waiting_; }

signals:
    /// No result will come. A failure that nobody listens for goes to JobRunner::failed.
    void abandoned(const QString& cause);

private:
    friend class JobRunner;
    using Request = std::function<std::function<void()>(const Task&)>;
    struct Attempt;

    void submit(Request request);
    void launch();
    void finish(const std::function<void()>& deliver, const QString& failure);

    JobRunner& runner_;
    QString title_;
    std::shared_ptr<Attempt> attempt_;
    Request waiting_;
    bool is_heavy_ = false;
};

} // namespace heatprint
