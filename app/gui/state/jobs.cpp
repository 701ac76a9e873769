#include "app/gui/state/jobs.h"

#include "widgets/text.h"

#include <QElapsedTimer>
#include <QMetaMethod>
#include <QPointer>
#include <QTimer>

#include <mutex>
#include <utility>

namespace heatprint {

struct Job::Attempt {
    std::stop_source stop;
    QElapsedTimer clock;
    std::mutex mutex;
    Message stage;
    double fraction = -1;
};

// Each job runs one attempt at a time, so this many threads mean that none waits for another.
JobRunner::JobRunner() {
    pool_.setMaxThreadCount(32);
}

JobRunner::~JobRunner() {
    pool_.waitForDone();
}

void JobRunner::dispose(std::shared_ptr<const void> object) {
    if (object)
        pool_.start([object = std::move(object)] {});
}

void JobRunner::admit() {
    if (busy_.isEmpty() && !queued_.isEmpty())
        queued_.takeFirst()->launch();
}

Job::Job(JobRunner& runner, QString title) : runner_(runner), title_(std::move(title)) {}

Job::~Job() {
    drop();
    runner_.busy_.removeOne(this);
}

void Job::drop() {
    waiting_ = nullptr;
    runner_.queued_.removeOne(this);
    if (attempt_)
        attempt_->stop.request_stop();
}

void Job::cancel() {
    if (!can_cancel)
        return;
    drop();
    emit abandoned(tr("Cancelled."));
}

Job::Status Job::status() const {
    if (!attempt_)
        return {};
    const std::scoped_lock lock(attempt_->mutex);
    return {attempt_->stage.empty() ? title_ : translated(attempt_->stage), attempt_->fraction,
            attempt_->clock.elapsed()};
}

void Job::submit(Request request) {
    drop();
    waiting_ = std::move(request);
    if (is_heavy_) {
        runner_.queued_.append(this);
        QTimer::singleShot(0, &runner_, &JobRunner::admit);
    } else if (!attempt_) {
        launch();
    }
}

void Job::launch() {
    attempt_ = std::make_shared<Attempt>();
    attempt_->clock.start();
    runner_.busy_.append(this);
    runner_.pool_.start([job = QPointer(this), runner = &runner_, attempt = attempt_,
                         request = std::exchange(waiting_, nullptr)] {
        const auto on_progress = [&](const Message& stage, double fraction) {
            const std::scoped_lock lock(attempt->mutex);
            attempt->stage = stage;
            attempt->fraction = fraction;
        };
        std::function<void()> deliver;
        QString failure;
        try {
            deliver = request({attempt->stop.get_token(), on_progress});
        } catch (const std::exception& error) {
            failure = translated(describe(error));
        }
        QMetaObject::invokeMethod(runner, [job, deliver, failure] {
            if (job)
                job->finish(deliver, failure);
        });
    });
}

void Job::finish(const std::function<void()>& deliver, const QString& failure) {
    const bool is_stale = std::exchange(attempt_, nullptr)->stop.stop_requested();
    runner_.busy_.removeOne(this);
    if (waiting_ && !is_heavy_)
        launch();
    QTimer::singleShot(0, &runner_, &JobRunner::admit);
    if (is_stale)
        return;
    if (deliver)
        deliver();
    else if (isSignalConnected(QMetaMethod::fromSignal(&Job::abandoned)))
        emit abandoned(failure);
    else
        emit runner_.failed(failure);
}

} // namespace heatprint
