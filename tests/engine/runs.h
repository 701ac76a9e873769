#pragma once

#include "engine/evaluation/results.h"
#include "engine/evaluation/run_queue.h"
#include "engine/graph/target.h"

namespace heatprint::test {

/// Two folds of a method on the CPU, with few points so that it is quick.
inline RunRequest small_request(const CollectionPtr& collection, const std::string& method, int epochs) {
    Recipe recipe = named_recipe(method);
    recipe.fingerprint.points = std::min(recipe.fingerprint.points, 6);
    recipe.training = {.epochs = epochs, .rate = 1e-3};
    recipe.protocol.folds = 2;
    return {.collection = collection,
            .target = std::make_shared<Column>(choose_target(*collection)),
            .candidates = {recipe},
            .device = Device::cpu};
}

inline RunState run_alone(const RunRequest& request) {
    RunQueue queue;
    return queue.wait(queue.submit(request));
}

} // namespace heatprint::test
