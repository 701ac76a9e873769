#pragma once

#include "app/gui/state/jobs.h"

#include <functional>

namespace heatprint {

struct Workspace;

/// The files and folders that the open data, its split, the project, a loaded recipe or model, and the
/// benchmark on show were read from.
std::vector<std::string> open_inputs(const Workspace& workspace);

/// Keeps all that is saved from a window off its inputs. ask_to_save finds it as the window's child.
class SaveGuard : public QObject {
    Q_OBJECT
public:
    SaveGuard(Workspace& workspace, QObject& window);

    /// That of the window which `asker` belongs to.
    static SaveGuard& of(QObject& asker);

    /// Calls `then` if the path is safe and `asker` still lives. A refusal goes to JobRunner::failed.
    /// The input `replaceable` is the very file that is being saved again.
    void check(const QString& path, const QString& replaceable, QObject& asker,
               const std::function<void(const QString&)>& then);

private:
    Workspace& workspace_;
    Job checking_;
};

} // namespace heatprint
