#include "app/gui/actions/commands.h"

#include "app/gui/actions/command_text.h"
#include "app/gui/file_dialogs.h"
#include "app/gui/import/catalogue_dialog.h"
#include "app/gui/import/generator_dialog.h"
#include "app/gui/state/run_text.h"
#include "engine/evaluation/edits.h"
#include "engine/evaluation/results.h"
#include "engine/io/export/export.h"
#include "engine/io/writers.h"
#include "engine/methods/predictor.h"
#include "engine/storage/model_file.h"
#include "engine/storage/recipe_file.h"
#include "widgets/text.h"

#include <QAction>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QWidget>

namespace heatprint {
namespace {

/// The best model of the selected run; null if there is none.
ModelPtr selected_model(const Training& training) {
    return training.current() >= 0 ? best_model(training.state(training.current())) : nullptr;
}

/// What Save Model would write, if that is no final model; null otherwise.
ModelPtr stand_in_model(const Training& training) {
    const ModelPtr model = selected_model(training);
    const bool stands_in = model && training.state(training.current()).has_ended() &&
                           !training.can_fit_final(training.current()) && !origin_note(*model).empty();
    return stands_in ? model : nullptr;
}

} // namespace

Commands::Commands(Workspace& workspace, QWidget& window)
    : QObject(&window), open(add("open", tr("&Open…"), QKeySequence::Open, &Commands::ask_for_collection)),
      open_folder(add("open folder", tr("Ope&n Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
                      &Commands::ask_for_collection_folder)),
      catalogue(add("catalogue", tr("&Download a Benchmark…"), {}, &Commands::show_catalogue)),
      generate(add("generate", tr("Generate Gr&aphs…"), {}, &Commands::show_generator)),
      import_options(add("import options", tr("&Import Options…"), {}, &Commands::review_import)),
      export_graphs(add("export graphs", tr("Export &Graphs…"), {}, &Commands::ask_to_export_graphs)),
      load_recipe(add("load recipe", tr("&Load Recipe…"), {}, &Commands::ask_to_load_recipe)),
      save_recipe(add("save recipe", tr("Save &Recipe…"), {}, &Commands::ask_to_save_recipe)),
      train(add("train", tr("&Train"), Qt::CTRL | Qt::Key_T, &Commands::start_training)),
      train_auto(
          add("train auto", tr("Train &Auto"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, &Commands::start_auto)),
      save_model(add("save model", tr("&Save Model…"), {}, &Commands::ask_to_save_model)),
      copy_run_command(add("copy run command", tr("&Copy as Command"), {}, &Commands::copy_command)),
      apply_run(add("apply run", tr("Predict with the Selected &Run"), {}, &Commands::predict_with_run)),
      apply_file(add("apply model", tr("&Predict with a Saved Model…"), {}, &Commands::ask_to_apply_model)),
      export_predictions(
          add("export predictions", tr("&Export Predictions…"), {}, &Commands::ask_to_export_predictions)),
      workspace_(workspace), window_(window) {
    copy_run_command->setIconText(tr("Copy as command"));
    copy_run_command->setToolTip(tr("Copy the command that repeats the selected run"));
    connect(&workspace.document, &Document::cohort_changed, this, &Commands::update_enabled);
    connect(&workspace.training, &Training::changed, this, &Commands::update_enabled);
    connect(&workspace.prediction, &Prediction::changed, this, &Commands::update_enabled);
    update_enabled();
}

QAction* Commands::add(const char* name, const QString& text, const QKeySequence& shortcut,
                       void (Commands::*run)()) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, run);
    return action;
}

void Commands::update_enabled() {
    const Training& training = workspace_.training;
    const bool is_open = workspace_.document.cohort() != nullptr;
    for (QAction* action :
         {import_options, export_graphs, load_recipe, save_recipe, train, train_auto, apply_file})
        action->setEnabled(is_open);
    copy_run_command->setEnabled(training.is_about_document());
    export_predictions->setEnabled(!workspace_.prediction.columns().empty());
    update_model_actions();
}

void Commands::update_model_actions() const {
    const Training& training = workspace_.training;
    const int run = training.current();
    const ModelPtr model = selected_model(training);
    save_model->setEnabled(run >= 0 && training.state(run).has_ended() &&
                           (model || training.can_fit_final(run)));

    const ModelPtr stand_in = stand_in_model(training);
    if (!stand_in) {
        save_model->setText(tr("&Save Model…"));
        save_model->setIconText(tr("Save model…"));
    } else if (stand_in->origin == ModelOrigin::fold) {
        save_model->setText(tr("&Save One Fold's Model…"));
        save_model->setIconText(tr("Save one fold's model…"));
    } else {
        save_model->setText(tr("&Save Unfinished Model…"));
        save_model->setIconText(tr("Save unfinished model…"));
    }
    save_model->setToolTip(stand_in ? translated(origin_note(*stand_in))
                                    : tr("Save a final model, fitted on all labelled graphs"));

    const QString origin = model ? RunText::origin(*model) : QString();
    apply_run->setEnabled(model != nullptr && workspace_.document.cohort() != nullptr);
    apply_run->setText(origin.isEmpty() ? tr("Predict with the Selected &Run")
                                        : tr("Predict with the Selected &Run (%1)").arg(origin));
}

bool Commands::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        emit failed(translated(describe(error)));
        return false;
    }
}

void Commands::ask_for_collection() {
    ask_to_open_several(&window_, tr("Open graphs or a project"),
                        [this](const QStringList& paths) { workspace_.importer.open(paths); });
}

void Commands::ask_for_collection_folder() {
    ask_for_folder(&window_, tr("Open a collection's folder"),
                   [this](const QString& path) { workspace_.importer.open({path}); });
}

void Commands::show_catalogue() {
    (new CatalogueDialog(workspace_.importer, &window_))->open();
}

void Commands::show_generator() {
    (new GeneratorDialog(workspace_.importer, &window_))->open();
}

void Commands::review_import() {
    workspace_.importer.review();
}

void Commands::ask_to_export_graphs() {
    const CohortPtr cohort = workspace_.document.cohort();
    const auto& selected = workspace_.selection.graphs();
    const auto graphs = selected.empty() ? indices(cohort->collection->size()) : selected;
    const QStringList formats{tr("GraphML (*.graphml)"), tr("TUDataset folder (*)"),
                              tr("Node-link JSON (*.json)"), tr("Table of edges (*.csv)"),
                              tr("graph6 (*.g6)")};
    ask_to_save(&window_,
                tr("Export the selected graphs: %1 of %2").arg(graphs.size()).arg(cohort->collection->size()),
                formats, tr("selection"), [this, cohort, graphs](const QString& path) {
                    exporting_.start(
                        [cohort, graphs, file = path.toStdString()](const Task&) {
                            return heatprint::export_graphs(
                                {*cohort->collection, graphs,
                                 cohort->target->name.empty() ? nullptr : cohort->target.get()},
                                export_format_of(file), file);
                        },
                        [this, path](const std::vector<Message>& notes) {
                            emit saved(path);
                            for (const Message& note : notes)
                                emit failed(translated(note));
                        });
                });
}

void Commands::ask_to_load_recipe() {
    ask_to_open(&window_, tr("Load a recipe"), tr("Recipes (*.json)"), [this](const QString& path) {
        workspace_.document.edit(tr("Load a recipe"), [&](Recipe& recipe) {
            recipe = heatprint::load_recipe(path.toStdString());
            workspace_.recipe_file = path;
        });
    });
}

void Commands::ask_to_save_recipe() {
    ask_to_save(
        &window_, tr("Save the recipe"), {tr("Recipes (*.json)")}, tr("recipe"),
        [this](const QString& path) {
            if (attempt([&] { heatprint::save_recipe(workspace_.document.recipe(), path.toStdString()); }))
                emit saved(path);
        },
        workspace_.recipe_file);
}

void Commands::start_training() {
    workspace_.training.start(workspace_.document.recipe());
}

void Commands::start_auto() {
    Recipe recipe = workspace_.document.recipe();
    if (attempt([&] { adopt_features(recipe, named_recipe(auto_method)); }))
        workspace_.training.start(recipe);
}

void Commands::ask_to_save_model() {
    const int run = workspace_.training.current();
    const ModelPtr stand_in = stand_in_model(workspace_.training);
    const QString title = stand_in ? tr("Save %1, which is no final model").arg(RunText::origin(*stand_in))
                                   : tr("Save the final model");
    ask_to_save(&window_, title, {tr("Models (*.model)")},
                QString::fromStdString(workspace_.training.request(run).collection->name),
                [this, run](const QString& path) {
                    if (attempt([&] { check_writable(path.toStdString()); }))
                        workspace_.training.save_model(run, path);
                });
}

void Commands::copy_command() {
    if (attempt([&] { QGuiApplication::clipboard()->setText(run_command(workspace_)); }))
        emit noted(tr("Copied the command."));
}

void Commands::predict_with_run() {
    const Training& training = workspace_.training;
    workspace_.prediction.apply(training.title(training.current()),
                                [model = selected_model(training)] { return std::vector{model}; });
}

void Commands::ask_to_apply_model() {
    ask_to_open(&window_, tr("Predict with a model"), tr("Models (*.model)"), [this](const QString& path) {
        workspace_.model_file = path;
        workspace_.prediction.apply(QFileInfo(path).fileName(),
                                    [path] { return load_models(path.toStdString()); });
    });
}

void Commands::ask_to_export_predictions() {
    ask_to_save(&window_, tr("Export the predictions"), {tr("Tables (*.csv)")}, tr("predictions"),
                [this](const QString& path) { workspace_.prediction.export_to(path); });
}

} // namespace heatprint
