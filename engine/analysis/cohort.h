#pragma once

#include "engine/evaluation/recipe.h"
#include "engine/graph/collection.h"
#include "engine/support/task.h"

namespace heatprint {

/// The graphs of a collection that tuning by eye may look at, and their groups.
struct Cohort {
    CollectionPtr collection;
    std::shared_ptr<const Column> target;
    /// The classes, a number's quantile groups, or without either one group of all graphs.
    Column groups;
    std::vector<int> visible;   ///< In a fixed random order, so that any leading part is a fair sample.
    std::vector<int> set_aside; ///< Sorted; with a label or without.
    /// For each graph, the first of those that must stay on its side of a split.
    std::vector<int> kept_with;

    [[nodiscard]] bool has_groups() const { return groups.categories.size() > 1; }
};

using CohortPtr = std::shared_ptr<const Cohort>;

constexpr std::size_t max_shown_groups = 64;

Cohort make_cohort(CollectionPtr collection, Column target, const TuningHistory& history,
                   const ProtocolSpec& protocol = {}, const Task& task = {});

} // namespace heatprint
