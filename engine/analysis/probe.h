#pragma once

#include "engine/analysis/explorer.h"
#include "engine/evaluation/recipe.h"

namespace heatprint {

/// The five-fold probe_metric() of a linear model on some of the visible graphs.
struct Probe {
    double recipe = missing;    ///< From the recipe's histograms or pooled fingerprint.
    double size_only = missing; ///< From the number of nodes.
    int graphs = 0;
    double constant_guess = missing;
};

/// The accuracy, for unbalanced classes the AUC, or for a number R².
std::string probe_metric(const Column& target);

/// `bins` are the explorer's for the recipe. Without labels or with too few graphs, both are NaN.
Probe run_probe(const Explorer& explorer, const Recipe& recipe, Bins bins, const Task& task = {});

} // namespace heatprint
