#pragma once

#include "app/gui/state/workspace.h"

class QAction;
class QWidget;

namespace heatprint {

/// The window's actions on the workspace, each enabled only while it can work.
class Commands : public QObject {
    Q_OBJECT
public:
    Commands(Workspace& workspace, QWidget& window);

    QAction* const open;
    QAction* const open_folder;
    QAction* const catalogue;
    QAction* const generate;
    QAction* const import_options;
    QAction* const export_graphs;
    QAction* const load_recipe;
    QAction* const save_recipe;
    QAction* const train;
    QAction* const train_auto;
    QAction* const save_model;
    QAction* const copy_run_command;
    QAction* const apply_run;
    QAction* const apply_file;
    QAction* const export_predictions;

signals:
    void saved(const QString& path);
    void noted(const QString& text);
    void failed(const QString& cause);

private:
    QAction* add(const char* name, const QString& text, const QKeySequence& shortcut,
                 void (Commands::*run)());
    void update_enabled();
    void update_model_actions() const;
    void ask_for_collection();
    void ask_for_collection_folder();
    void show_catalogue();
    void show_generator();
    void review_import();
    void ask_to_export_graphs();
    void ask_to_load_recipe();
    void ask_to_save_recipe();
    void start_training();
    void start_auto();
    void ask_to_save_model();
    void copy_command();
    void predict_with_run();
    void ask_to_apply_model();
    void ask_to_export_predictions();
    /// Reports an Error from `work` instead of letting it escape. Returns whether all went well.
    bool attempt(const std::function<void()>& work);

    Workspace& workspace_;
    QWidget& window_;
    Job exporting_{workspace_.jobs, tr("Exporting")};
};

} // namespace heatprint
