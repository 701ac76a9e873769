#pragma once

#include "app/gui/state/autosave.h"
#include "app/gui/state/workspace.h"

class QAction;

namespace heatprint {

/// Saving and opening projects, with the questions that go with it: unsaved work, data that has
/// moved or changed, and work that a crash left.
class ProjectActions : public QObject {
    Q_OBJECT

public:
    ProjectActions(Workspace& workspace, QWidget& window);

    QAction* const save;
    QAction* const save_as;

    /// Calls `then` once the work is saved or given up, and at once if none is unsaved.
    void when_saved(const std::function<void()>& then);
    void offer_recovery();

signals:
    void failed(const QString& cause);

private:
    void save_to(const QString& path, const std::function<void()>& then = {});
    void save_over(const QString& path, const QString& warning, const std::function<void()>& then);
    void ask_about_data(const QString& text, bool has_changed);

    Workspace& workspace_;
    QWidget& window_;
    Autosave autosave_;
    std::function<void()> after_saving_;
};

} // namespace heatprint
