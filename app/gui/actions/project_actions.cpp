#include "app/gui/actions/project_actions.h"

#include "app/gui/file_dialogs.h"

#include <QAction>
#include <QDateTime>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

#include <utility>

namespace heatprint {
namespace {

struct Answer {
    const char* name;
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> then;
};

/// The first answer is the default.
void ask(QWidget& window, const QString& title, const QString& text, const QList<Answer>& answers) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, {}, QMessageBox::NoButton, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.text, answer.role);
        button->setObjectName(answer.name);
        if (box->defaultButton() == nullptr)
            box->setDefaultButton(button);
        if (answer.then)
            QObject::connect(button, &QPushButton::clicked, &window, answer.then, Qt::QueuedConnection);
    }
    box->open();
}

} // namespace

ProjectActions::ProjectActions(Workspace& workspace, QWidget& window)
    : QObject(&window), save(new QAction(tr("&Save Project"), this)),
      save_as(new QAction(tr("Save Project &As…"), this)), workspace_(workspace), window_(window),
      autosave_(workspace.jobs, workspace.project) {
    save->setShortcut(QKeySequence::Save);
    save_as->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    for (QAction* action : {save, save_as}) {
        action->setEnabled(false);
        connect(&workspace.document, &Document::opened, action, [action] { action->setEnabled(true); });
    }
    connect(save, &QAction::triggered, this, [this] { save_to(workspace_.project.path()); });
    connect(save_as, &QAction::triggered, this, [this] { save_to({}); });
    connect(&workspace.importer, &Importer::project_chosen, this,
            [this](const QString& path) { when_saved([this, path] { workspace_.project.open(path); }); });
    connect(&workspace.project, &ProjectKeeper::data_questioned, this, &ProjectActions::ask_about_data);
    connect(&workspace.project, &ProjectKeeper::saved, this, [this] {
        if (const auto then = std::exchange(after_saving_, nullptr))
            then();
    });
    connect(&workspace.project, &ProjectKeeper::failed, this, [this](const QString& cause) {
        after_saving_ = nullptr;
        emit failed(cause);
    });
    connect(&autosave_, &Autosave::failed, this, &ProjectActions::failed);
}

void ProjectActions::save_to(const QString& path, const std::function<void()>& then) {
    if (path.isEmpty())
        return ask_to_save(
            &window_, tr("Save the project"), {tr("Projects (*.heatprint)")},
            QString::fromStdString(workspace_.document.collection()->name),
            [this, then](const QString& chosen) {
                // The file dialog has only asked about the name that was typed.
                const QString named =
                    Importer::is_project(chosen) ? chosen : chosen + QString::fromUtf8(project_extension);
                save_over(named,
                          named != chosen && QFileInfo::exists(named) ? tr("%1 exists already.").arg(named)
                                                                      : QString(),
                          then);
            },
            workspace_.project.path());
    save_over(path,
              workspace_.project.has_changed_on_disk()
                  ? tr("%1 has been saved from elsewhere since this work began.").arg(path)
                  : QString(),
              then);
}

void ProjectActions::save_over(const QString& path, const QString& warning,
                               const std::function<void()>& then) {
    if (!warning.isEmpty())
        return ask(window_, tr("Save the project"), warning,
                   {{"save elsewhere", tr("Save Project &As…"), QMessageBox::AcceptRole,
                     [this, then] { save_to({}, then); }},
                    {"replace", tr("&Replace It"), QMessageBox::DestructiveRole,
                     [this, path, then] { save_over(path, {}, then); }},
                    {"stay", tr("Cancel"), QMessageBox::RejectRole}});
    after_saving_ = then;
    workspace_.project.save(path);
}

void ProjectActions::when_saved(const std::function<void()>& then) {
    if (workspace_.project.is_saving()) {
        after_saving_ = [this, then] { when_saved(then); };
        return;
    }
    if (!workspace_.project.is_modified() && !workspace_.training.is_active())
        return then();
    ask(window_, tr("Unsaved work"),
        workspace_.training.is_active() ? tr("Save this work as a project? Runs under way will go on from "
                                             "their last finished fold when you open it.")
                                        : tr("Save this work as a project? It keeps the recipe, the views, "
                                             "and the runs with their models."),
        {{"save", tr("&Save"), QMessageBox::AcceptRole,
          [this, then] { save_to(workspace_.project.path(), then); }},
         {"discard", tr("&Discard"), QMessageBox::DestructiveRole, then},
         {"stay", tr("Cancel"), QMessageBox::RejectRole}});
}

void ProjectActions::ask_about_data(const QString& text, bool has_changed) {
    ProjectKeeper& project = workspace_.project;
    QList<Answer> answers{{"locate file", tr("Locate &Files…"), QMessageBox::ActionRole,
                           [&] {
                               ask_to_open_several(
                                   &window_, tr("Locate the data"),
                                   [&](const QStringList& paths) { project.relocate(paths); });
                           }},
                          {"locate folder", tr("Locate F&older…"), QMessageBox::ActionRole,
                           [&] {
                               ask_for_folder(&window_, tr("Locate the data"),
                                              [&](const QString& path) { project.relocate({path}); });
                           }},
                          {"stay", tr("Cancel"), QMessageBox::RejectRole}};
    if (has_changed)
        answers.append({"use changed", tr("&Use It Anyway"), QMessageBox::AcceptRole,
                        [&] { project.accept_changed_data(); }});
    ask(window_, tr("The project's data"),
        has_changed ? text + "\n\n" +
                          tr("If you use it anyway, the runs keep their curves and models, but are no longer "
                             "linked to its graphs.")
                    : text,
        answers);
}

void ProjectActions::offer_recovery() {
    const QString path = autosave_.claim_orphan();
    if (path.isEmpty())
        return;
    ask(window_, tr("Recover work"),
        tr("Heatprint did not close properly. Recover the unsaved work of %1?")
            .arg(QFileInfo(path).lastModified().toString("yyyy-MM-dd hh:mm")),
        {{"recover", tr("&Recover"), QMessageBox::AcceptRole, [this] { autosave_.recover_orphan(); }},
         {"discard", tr("&Discard"), QMessageBox::DestructiveRole, [this] { autosave_.discard_orphan(); }},
         {"stay", tr("&Later"), QMessageBox::RejectRole}});
}

} // namespace heatprint
