#include "engine/benchmark/benchmark.h"

#include "engine/evaluation/edits.h"

#include <algorithm>

namespace heatprint {

Recipe recipe_of(const Source& source, const Contender& method) {
    Recipe recipe = method.recipe;
    set_protocol(recipe, source.protocol);
    return recipe;
}

std::string method_revision(const Recipe& recipe) {
    return recipe.method().revision();
}

std::vector<Pairing> cells_of(const Plan& plan) {
    std::vector<Pairing> cells;
    for (const Source& source : plan.sources)
        for (const Contender& method : plan.methods)
            cells.push_back({source, method, plan.keys.empty() ? "" : plan.keys.at(cells.size())});
    return cells;
}

bool is_outdated(const Pairing& cell, const CellResult& result) {
    return !result.folds.empty() && result.revision != method_revision(recipe_of(cell.source, cell.method));
}

std::vector<Pairing> Benchmark::pooled_with(const Pairing& cell) const {
    std::vector<Pairing> pool;
    for (const Pairing& other : cells_of(plan))
        if (&other.method == &cell.method && other.source.column == cell.source.column)
            pool.push_back(other);
    return pool;
}

bool Benchmark::is_superseded(const Pairing& cell) const {
    const auto has_current_folds = [&](const Pairing& other) {
        const CellResult& result = results.at(other.key);
        return !result.folds.empty() && !is_outdated(other, result);
    };
    return is_outdated(cell, results.at(cell.key)) &&
           std::ranges::any_of(pooled_with(cell), has_current_folds);
}

std::vector<std::string> Benchmark::due() const {
    const auto lacks_folds = [&](const Pairing& cell) { return !is_complete(cell); };
    const auto is_due = [&](const Pairing& cell) {
        if (!is_outdated(cell, results.at(cell.key)))
            return lacks_folds(cell);
        return is_superseded(cell) || std::ranges::any_of(pooled_with(cell), lacks_folds);
    };

    std::vector<std::string> keys;
    for (const Pairing& cell : cells_of(plan))
        if (is_due(cell) && std::ranges::find(keys, cell.key) == keys.end())
            keys.push_back(cell.key);
    return keys;
}

} // namespace heatprint
