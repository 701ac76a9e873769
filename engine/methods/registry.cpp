#include "engine/methods/learner_kind.h"
#include "engine/support/text.h"

namespace heatprint {

// Each is defined in its learners' file.
std::vector<LearnerKind> auto_kinds();
std::vector<LearnerKind> histogram_network_kinds();
std::vector<LearnerKind> linear_kinds();
std::vector<LearnerKind> nearest_kinds();
std::vector<LearnerKind> kernel_kinds();
std::vector<LearnerKind> graph_network_kinds();
std::vector<LearnerKind> majority_kinds();

const std::vector<LearnerKind>& learner_kinds() {
    static const auto all = [] {
        std::vector<LearnerKind> kinds;
        for (const auto make : {auto_kinds, histogram_network_kinds, linear_kinds, nearest_kinds,
                                kernel_kinds, graph_network_kinds, majority_kinds})
            std::ranges::move(make(), std::back_inserter(kinds));
        return kinds;
    }();
    return all;
}

const LearnerKind& learner_kind(std::string_view name) {
    for (const LearnerKind& kind : learner_kinds())
        if (lower_case(kind.name) == lower_case(name))
            return kind;
    throw Error(message("there is no learner %1", in_quotes(name)));
}

Parameter epochs_parameter() {
    return {epochs_setting, message("Epochs"), Parameter::Type::whole, {1, 100'000}, 200};
}

Parameter class_weights_parameter() {
    return Parameter::flag(class_weights_setting, message("Balance classes"));
}

} // namespace heatprint
