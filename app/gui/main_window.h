#pragma once

#include "app/gui/state/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace heatprint {

class Banner;
class Commands;
class Pages;
class ProjectActions;
class QuestionBar;
class StatusBar;

/// Puts the pages, panels and menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace& workspace);

    /// Opens any `paths`, and offers to recover what a crash left.
    void start_with(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connect_workspace();
    void make_menus();
    void show_title();

    Workspace& workspace_;
    Commands* commands_;
    ProjectActions* projects_;
    Banner* banner_;
    QuestionBar* question_;
    QStackedWidget* stack_;
    Pages* pages_;
    StatusBar* status_;
    bool may_close_ = false;
};

} // namespace heatprint
