#include "engine/analysis/cohort.h"

#include "engine/evaluation/splits.h"
#include "engine/graph/target.h"

namespace heatprint {

Cohort make_cohort(CollectionPtr collection, Column target, bool set_aside, const std::string& group,
                   const Task& task) {
    Cohort cohort{.collection = std::move(collection), .groups = target_groups(target)};
    if (!cohort.has_groups() || cohort.groups.categories.size() > max_shown_groups)
        cohort.groups = {.values = std::vector(target.values.size(), 0.0), .categories = {""}};
    Split split{.train = labelled_rows(cohort.groups)};
    if (set_aside && cohort.has_groups())
        split = Dealer(*cohort.collection, target, group, task).set_aside();
    cohort.visible = shuffled(std::move(split.train), 0);
    cohort.set_aside = std::move(split.test);
    cohort.target = std::make_shared<Column>(std::move(target));
    return cohort;
}

} // namespace heatprint
