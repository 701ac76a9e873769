#pragma once

#include <QMenu>

namespace heatprint {

/// Chooses the light or dark theme, or follows the system's, and remembers the choice.
class ThemeMenu : public QMenu {
    Q_OBJECT
public:
    explicit ThemeMenu(QWidget* parent);
};

} // namespace heatprint
