#pragma once

#include "app/gui/state/workspace.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace heatprint {

/// What is open, and the progress of any job that lasts, with a button to cancel it.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Workspace& workspace);
    void show_saved(const QString& path);
    void show_note(const QString& text) { showMessage(text, 6000); }

private:
    void refresh();

    Workspace& workspace_;
    QLabel* facts_;
    QLabel* job_;
    QProgressBar* progress_;
    QToolButton* cancel_;
    QTimer timer_;
};

} // namespace heatprint
