#include "engine/benchmark/benchmark.h"

#include "engine/methods/learner.h"
#include "engine/storage/recipe_file.h"

#include <algorithm>
#include <format>

namespace heatprint {

Recipe recipe_of(const Source& source, const Method& method) {
    Recipe recipe = method.recipe;
    recipe.protocol = source.protocol;
    if (method.recipe.protocol.normalization != Normalization::none)
        recipe.protocol.normalization = method.recipe.protocol.normalization;
    return recipe;
}

std::vector<Pairing> cells_of(const Plan& plan) {
    std::vector<Pairing> cells;
    for (const Source& source : plan.sources) {
        for (const Method& method : plan.methods) {
            // The checksum stands for the splits.
            Recipe recipe = recipe_of(source, method);
            recipe.protocol = {.kind = recipe.protocol.kind, .normalization = recipe.protocol.normalization};
            if (!learner_of(recipe).has_epochs)
                recipe.training = {.class_weights = recipe.training.class_weights};
            const std::string text = recipe_text(recipe, true);
            const std::string_view past_version = std::string_view(text).substr(text.find("\"fingerprint\""));
            std::string name = method_of(recipe).empty() ? "recipe" : method_of(recipe);
            cells.push_back(
                {source, method,
                 std::format("{}-{:016x}", name,
                             mix(mix(hash_of(source.checksum), hash_of(past_version)), plan.seed))});
        }
    }
    return cells;
}

std::vector<std::string> Benchmark::due() const {
    std::vector<std::string> keys;
    for (const Pairing& cell : cells_of(plan))
        if (!is_complete(cell) && std::ranges::find(keys, cell.key) == keys.end())
            keys.push_back(cell.key);
    return keys;
}

} // namespace heatprint
