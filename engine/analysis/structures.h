#pragma once

#include "engine/analysis/cohort.h"

namespace heatprint {

/// A node with its neighbours, or theirs too, as Weisfeiler–Leman refinement sees them.
struct Structure {
    Collection example; ///< One graph, whose node 0 is the centre.
    int core = 0; ///< So many of its nodes are the structure. Any others only show where a tiny one sits.
    std::vector<int> graphs; ///< Those looked at that have it, ascending.
    double inside = 0;       ///< The share of the group's graphs that have it.
    double outside = 0;      ///< That of all others.
};

/// Up to `count` structures that are typical of one of the cohort's groups. Each is the most enriched,
/// by its z-score, among the graphs that have none of those before it. It looks at the visible
/// graphs, or a million nodes' worth of them.
std::vector<Structure> telling_structures(const Cohort& cohort, int group, std::size_t count,
                                          const Task& task = {});

} // namespace heatprint
