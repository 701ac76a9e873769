#pragma once

#include "app/gui/state/project_keeper.h"

#include <QElapsedTimer>
#include <QLockFile>

namespace heatprint {

/// Keeps a copy of unsaved work in the user's data folder, and removes it when the window closes.
/// A copy whose lock has outlived its process is what a crash left.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(JobRunner& jobs, ProjectKeeper& keeper);
    ~Autosave() override;

    /// The newest copy that a crash left; empty if there is none. It is then locked for this window.
    QString claim_orphan();
    void recover_orphan();
    void discard_orphan();

signals:
    void failed(const QString& cause);

private:
    /// Shared with the worker, so that a write under way cannot bring back a discarded copy.
    struct Copy {
        explicit Copy(const QString& file);
        ~Copy();
        Copy(const Copy&) = delete;
        Copy& operator=(const Copy&) = delete;

        QString path;
        QLockFile lock;
        bool is_kept = false;
    };

    void follow();
    void write();

    ProjectKeeper& keeper_;
    Job writing_;
    QTimer timer_;
    std::shared_ptr<Copy> copy_;
    std::shared_ptr<Copy> orphan_;
    int written_revision_ = -1;
    qint64 last_milliseconds_ = 0;
    bool has_failed_ = false;
};

} // namespace heatprint
