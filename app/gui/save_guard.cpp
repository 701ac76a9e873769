#include "app/gui/save_guard.h"

#include "app/gui/state/workspace.h"
#include "engine/io/safe_output.h"

#include <QPointer>

namespace heatprint {

std::vector<std::string> open_inputs(const Workspace& workspace) {
    std::vector inputs{workspace.importer.options().label_table, workspace.document.recipe().protocol.split};
    for (const QString& path : workspace.importer.paths())
        inputs.push_back(path.toStdString());
    for (const QString& path : {workspace.project.path(), workspace.recipe_file, workspace.model_file})
        inputs.push_back(path.toStdString());

    if (const auto& benchmark = workspace.benchmarking.benchmark()) {
        for (const Source& source : benchmark->plan.sources) {
            inputs.insert(inputs.end(), source.paths.begin(), source.paths.end());
            inputs.insert(inputs.end(), {source.import.label_table, source.protocol.split});
        }
    }
    return inputs;
}

SaveGuard::SaveGuard(Workspace& workspace, QObject& window)
    : QObject(&window), workspace_(workspace), checking_(workspace.jobs, tr("Checking the file's name")) {}

SaveGuard& SaveGuard::of(QObject& asker) {
    for (QObject* holder = &asker; holder != nullptr; holder = holder->parent())
        if (auto* guard = holder->findChild<SaveGuard*>(Qt::FindDirectChildrenOnly))
            return *guard;
    throw std::logic_error("a window that saves needs a SaveGuard");
}

void SaveGuard::check(const QString& path, const QString& replaceable, QObject& asker,
                      const std::function<void(const QString&)>& then) {
    auto inputs = open_inputs(workspace_);
    std::erase(inputs, replaceable.toStdString());
    checking_.start(
        [path, inputs](const Task&) {
            prepare_outputs({path.toStdString()}, inputs);
            return path;
        },
        [alive = QPointer(&asker), then](const QString& safe) {
            if (alive)
                then(safe);
        });
}

} // namespace heatprint
