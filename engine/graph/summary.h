#pragma once

#include "engine/graph/collection.h"
#include "engine/graph/look_alikes.h"
#include "engine/support/task.h"

namespace heatprint {

struct Summary {
    std::vector<Column> columns; ///< For each graph: its components, and its number of look-alikes.
    int smallest = 0;            ///< In nodes.
    int median = 0;
    int largest = 0;
    int disconnected = 0; ///< Graphs with several components.
    std::int64_t isolated_nodes = 0;
    int distinct = 0;    ///< Graphs that are no look-alikes of one another.
    int agreeing = 0;    ///< Graphs with look-alikes that all share one label.
    int conflicting = 0; ///< Graphs with look-alikes among which the label differs.
    /// The accuracy of giving each group of look-alikes its commonest class; NaN without classes.
    double accuracy_ceiling = 0;
};

Summary summarise(const Collection& collection, const Column& target, const Task& task = {});

} // namespace heatprint
