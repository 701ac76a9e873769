#pragma once

#include "engine/api/options.h"
#include "engine/evaluation/search_grid.h"
#include "engine/evaluation/tuning.h"

// From options to recipes. All throw InvalidOption.

namespace heatprint::api {

FingerprintSpec fingerprint_for(const FingerprintOptions& options);

/// `otherwise` names the method if the options do not.
Recipe recipe_for(const MethodOptions& options, std::string_view otherwise);

/// `protocol` with whatever the options say.
ProtocolSpec protocol_for(const ProtocolOptions& options, ProtocolSpec protocol);
/// Gives the learner those of the shared settings that it has.
void apply_settings(const ProtocolOptions& options, Recipe& recipe);

struct TrainingPlan {
    Recipe recipe;
    SearchGrid grid;
    Tuning tuning = Tuning::none;
};

TrainingPlan plan_training(const TrainOptions& options);

} // namespace heatprint::api
