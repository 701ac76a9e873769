#include "app/gui/state/autosave.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace heatprint {
namespace {

QDir recovery_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

Autosave::Copy::Copy(const QString& file) : path(file), lock(file + ".lock") {
    lock.setStaleLockTime(0);
}

Autosave::Copy::~Copy() {
    if (is_kept || !lock.isLocked())
        return;
    for (const QFileInfo& own : recovery_folder().entryInfoList(
             {QFileInfo(path).fileName(), QFileInfo(path).fileName() + ".*.part"}))
        QFile::remove(own.filePath());
}

Autosave::Autosave(JobRunner& jobs, ProjectKeeper& keeper)
    : keeper_(keeper), writing_(jobs, tr("Autosaving")) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&keeper, &ProjectKeeper::changed, this, &Autosave::follow);
    connect(&keeper, &ProjectKeeper::opened, this, [this](const ViewSettings&, bool recovered) {
        if (recovered && orphan_) {
            writing_.drop();
            copy_ = std::move(orphan_);
            copy_->is_kept = false;
        }
    });
    connect(&writing_, &Job::abandoned, this, [this](const QString& cause) {
        if (!std::exchange(has_failed_, true))
            emit failed(tr("Unsaved work is not being autosaved. %1").arg(cause));
    });
}

Autosave::~Autosave() = default;

void Autosave::follow() {
    if (!keeper_.is_modified()) {
        timer_.stop();
        writing_.drop();
        copy_.reset();
    } else if (!timer_.isActive() && written_revision_ != keeper_.revision()) {
        // Large models take a while to write, so they get a tenth of the time at most.
        timer_.start(static_cast<int>(500 + 10 * last_milliseconds_));
    }
}

void Autosave::write() {
    if (writing_.is_busy())
        return timer_.start(200);
    if (!copy_) {
        recovery_folder().mkpath(".");
        copy_ = std::make_shared<Copy>(recovery_folder().filePath(QUuid::createUuid().toString(QUuid::Id128) +
                                                                  QString::fromUtf8(project_extension)));
        copy_->lock.tryLock();
    }
    written_revision_ = keeper_.revision();
    writing_.start(
        [copy = copy_, save = keeper_.writer(copy_->path, true)](const Task& task) {
            QElapsedTimer clock;
            clock.start();
            save(task);
            return clock.elapsed();
        },
        [this](qint64 milliseconds) {
            last_milliseconds_ = milliseconds;
            has_failed_ = false;
        });
}

QString Autosave::claim_orphan() {
    for (const QFileInfo& file : recovery_folder().entryInfoList({"*" + QString::fromUtf8(project_extension)},
                                                                 QDir::Files, QDir::Time)) {
        if (auto own = std::make_shared<Copy>(file.filePath()); own->lock.tryLock()) {
            own->is_kept = true;
            orphan_ = std::move(own);
            return orphan_->path;
        }
    }
    return {};
}

void Autosave::recover_orphan() {
    keeper_.open(orphan_->path, true);
}

void Autosave::discard_orphan() {
    std::exchange(orphan_, nullptr)->is_kept = false;
}

} // namespace heatprint
