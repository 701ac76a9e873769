#pragma once

#include <QStringList>

namespace heatprint {

/// `heatprint figure`: works the window's own pages off screen. Returns the exit status.
int run_figure_program(const QStringList& arguments);

} // namespace heatprint
