#pragma once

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
    std::vector<int> set_aside; ///< Sorted.

    [[nodiscard]] bool has_groups() const { return groups.categories.size() > 1; }
};

using CohortPtr = std::shared_ptr<const Cohort>;

constexpr std::size_t max_shown_groups = 64;

/// `group` is as in ProtocolSpec.
Cohort make_cohort(CollectionPtr collection, Column target, bool set_aside, const std::string& group = {},
                   const Task& task = {});

} // namespace heatprint
