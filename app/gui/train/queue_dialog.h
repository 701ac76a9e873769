#pragma once

#include "app/gui/recipe/presets.h"
#include "app/gui/state/workspace.h"
#include "engine/evaluation/edits.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QTabWidget;

namespace heatprint {

/// Queues several presets, or a grid search around the recipe on screen.
class QueueDialog : public QDialog {
    Q_OBJECT
public:
    QueueDialog(Workspace& workspace, QWidget* parent);
    void accept() override;

private:
    QWidget* make_grid_form();
    [[nodiscard]] SearchGrid grid() const;
    [[nodiscard]] std::vector<Recipe> ticked_recipes() const;

    Workspace& workspace_;
    QList<Preset> presets_ = Presets::all();
    QTabWidget* tabs_;
    QListWidget* recipes_;
    QList<QCheckBox*> kernels_;
    QLineEdit* bins_;
    QLineEdit* widths_;
    QLineEdit* rates_;
    QLabel* problem_;
};

} // namespace heatprint
