#pragma once

#include "app/gui/state/workspace.h"

#include <QMenu>

namespace heatprint {

/// The last collections and projects, kept in the settings.
class RecentMenu : public QMenu {
    Q_OBJECT

public:
    RecentMenu(Workspace& workspace, QWidget* parent);

private:
    void remember(const QStringList& paths);
    void fill();

    Workspace& workspace_;
};

} // namespace heatprint
