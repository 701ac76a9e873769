#pragma once

#include "app/gui/recipe/presets.h"
#include "app/gui/state/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QToolButton;

namespace heatprint {

/// The recipe's presets and forms, how well it separates the classes, and the button that trains it.
class RecipePanel : public QWidget {
    Q_OBJECT
public:
    RecipePanel(Workspace& workspace, QAction& train, QAction& train_auto);

private:
    QLayout* make_scores();
    void load_presets();
    void keep_preset();
    void show_recipe();
    void show_scores();
    void show_fifth();

    Workspace& workspace_;
    QList<Preset> presets_;
    QComboBox* preset_;
    QWidget* fields_;
    QToolButton* separation_;
    QLabel* probe_label_;
    QLabel* probe_;
    QLabel* size_only_;
    QLabel* guess_;
    QCheckBox* set_aside_;
    QLabel* fifth_note_;
};

} // namespace heatprint
