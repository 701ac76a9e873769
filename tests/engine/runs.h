#pragma once

#include "engine/evaluation/results.h"
#include "engine/evaluation/run_queue.h"
#include "engine/graph/target.h"

namespace heatprint::test {

/// Two folds of a method on the CPU, with few points so that it is quick.
inline RunRequest small_request(const CollectionPtr& collection, const std::string& method, int epochs) {
    Recipe recipe = named_recipe(method);
    recipe.fingerprint.points = std::min(recipe.fingerprint.points, 6);
    if (recipe.learner.has(epochs_setting))
        recipe.learner.set(epochs_setting, epochs);
    if (recipe.learner.has(rate_setting))
        recipe.learner.set(rate_setting, 1e-3);
    recipe.protocol.folds = 2;

    return {.collection = collection,
            .target = std::make_shared<Column>(choose_target(*collection)),
            .recipe = recipe,
            .device = Device::cpu};
}

inline RunState run_alone(const RunRequest& request) {
    RunQueue queue;
    return queue.wait(queue.submit(request));
}

/// Throws, with the run's own words, unless it finishes.
inline RunState finished(const RunRequest& request) {
    RunState state = run_alone(request);
    if (state.status != RunStatus::finished)
        throw Error(state.stage);
    return state;
}

inline double mean_score(const RunRequest& request, const std::string& metric) {
    return finished(request).scores.metrics.at(metric).mean;
}

} // namespace heatprint::test
