#pragma once

#include "app/gui/state/workspace.h"

#include <QMainWindow>

class QStackedWidget;
class QTabWidget;

namespace heatprint {

class Banner;
class Commands;
class StatusBar;

/// Puts the pages, panels and menus together.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(Workspace& workspace);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* make_work_area(const Commands& commands);
    void make_menus(const Commands& commands);

    Workspace& workspace_;
    Banner* banner_;
    QStackedWidget* stack_;
    QTabWidget* pages_;
    StatusBar* status_;
};

} // namespace heatprint
