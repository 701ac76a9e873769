#pragma once

#include "app/gui/state/project_keeper.h"
#include "widgets/figure.h"

namespace heatprint {

struct Workspace;

/// The words as a POSIX shell reads them back.
QString shell_text(const std::vector<std::string>& words);

// Each throws Error if no command could give the same result.

/// The `heatprint-cli train` that repeats the run on show.
QString run_command(const Workspace& workspace);
/// The `heatprint figure` that draws these views. `settings` are the controls behind them.
QString figure_command(const Workspace& workspace, const QStringList& views, const ViewSettings& settings,
                       const FigureStyle& style, bool is_split);

} // namespace heatprint
