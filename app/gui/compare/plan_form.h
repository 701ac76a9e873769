#pragma once

#include "app/gui/state/workspace.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QMenu;
class QPushButton;

namespace heatprint {

/// Which methods to compare on which collections, and the button that starts it.
class PlanForm : public QWidget {
    Q_OBJECT
public:
    explicit PlanForm(Workspace& workspace);

private:
    QMenu* make_add_menu();
    QMenu* make_study_menu();
    void add_collection(const QString& path);
    void show_document();
    /// Ticks what the project's benchmark compares, so that Compare goes on with it.
    void show_project();
    void start();
    [[nodiscard]] Plan plan() const;

    Workspace& workspace_;
    QListWidget* collections_; ///< The first is the one that is open.
    QListWidget* methods_;     ///< The first is the recipe on screen.
    QLabel* protocol_;
    QPushButton* start_;
};

} // namespace heatprint
