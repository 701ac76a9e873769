#pragma once

#include "app/gui/state/project_keeper.h"
#include "widgets/figure.h"

#include <optional>

namespace heatprint {

/// What `heatprint figure` is asked for.
struct FigureOptions {
    /// Throws Error for wrong usage. For --help it prints that and exits.
    static FigureOptions parse(const QStringList& arguments);

    QStringList paths;
    QString output;
    QStringList views; ///< By the names that they have in the window; empty for all.
    std::optional<int> graph;
    std::optional<std::vector<int>> graphs;
    std::optional<std::vector<int>> nodes;
    std::optional<Cell> cell;
    std::optional<double> time;
    std::optional<int> run;
    std::optional<int> frames;
    std::optional<int> epochs;
    std::optional<int> folds;
    std::string method;
    std::string recipe;
    std::string target;
    TargetKind target_kind = TargetKind::automatic;
    ViewSettings settings;
    FigureStyle style;
    bool is_split = false;
};

} // namespace heatprint
