#pragma once

#include "app/gui/state/workspace.h"

#include <QDialog>

namespace heatprint {

/// Threads, memory, device, theme and language. Each is stored and applied as it is changed.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Workspace& workspace, QWidget* parent);

    /// Those that concern the workspace.
    static void apply(Workspace& workspace);
};

} // namespace heatprint
