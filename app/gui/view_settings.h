#pragma once

#include "app/gui/state/project_keeper.h"

class QWidget;

namespace heatprint {

/// The state of the controls below `root` that say how things are shown, by their names. A list's
/// value is its entry's key, or without keys its number; a switch is 0 or 1.
ViewSettings read_view_settings(const QWidget& root);

/// Only those that bear on one view.
ViewSettings settings_behind(const QWidget& root, const QString& view);

/// Works the controls as a user would. Returns the names that no control has, or whose value
/// it does not offer.
QStringList apply_view_settings(QWidget& root, const ViewSettings& settings);

} // namespace heatprint
