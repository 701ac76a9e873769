#pragma once

#include "app/gui/state/workspace.h"

#include <QWidget>

namespace heatprint {

/// Lays out the graph and histogram panes.
class ExplorePage : public QWidget {
    Q_OBJECT
public:
    explicit ExplorePage(Workspace& workspace);
};

} // namespace heatprint
