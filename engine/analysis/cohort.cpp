#include "engine/analysis/cohort.h"

#include "engine/evaluation/tuning.h"
#include "engine/graph/target.h"
#include "engine/support/numbers.h"

#include <algorithm>

namespace heatprint {

Cohort make_cohort(CollectionPtr collection, Column target, const TuningHistory& history,
                   const ProtocolSpec& protocol, const Task& task) {
    Cohort cohort{.collection = std::move(collection), .groups = target_groups(target)};
    const bool has_labels = cohort.has_groups();
    if (!has_labels || cohort.groups.categories.size() > max_shown_groups)
        cohort.groups = {.values = std::vector(target.values.size(), 0.0), .categories = {""}};

    if (has_labels) {
        const Collection& graphs = *cohort.collection;
        cohort.kept_with = find_groups(graphs, grouping_of(protocol, graphs.schema), task);
        if (history.sets_aside)
            cohort.set_aside = set_aside_fifth(graphs, target, history, cohort.kept_with);
    }

    std::vector<int> visible;
    std::ranges::set_difference(labelled_rows(cohort.groups), cohort.set_aside, std::back_inserter(visible));
    cohort.visible = shuffled(std::move(visible), 0);
    cohort.target = std::make_shared<Column>(std::move(target));
    return cohort;
}

} // namespace heatprint
