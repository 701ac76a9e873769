#include "engine/evaluation/tuning.h"

#include "engine/graph/target.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::uint64_t fifth_seed = 0x5E7A51DE;

Column strata_of(const Collection& collection, const Column& target, const TuningHistory& history) {
    if (history.strata.empty() || find_column(collection.graph_columns, history.strata) == nullptr)
        return target;
    return choose_target(collection, history.strata, history.strata_kind);
}

} // namespace

Tuning tuning_of(const Recipe& recipe, bool is_varied) {
    if (!method_of(recipe).empty())
        return Tuning::none;

    const TuningHistory& history = recipe.tuning;
    const bool is_spent = history.is_seen || (history.is_scored && is_varied);
    const bool is_fair = history.sets_aside && !is_spent && recipe.protocol.kind != Protocol::own_split;
    return is_fair ? Tuning::fifth_set_aside : Tuning::on_all_graphs;
}

std::vector<int> set_aside_fifth(const Collection& collection, const Column& target,
                                 const TuningHistory& history, const std::vector<int>& groups) {
    const Column strata = strata_of(collection, target, history);
    const StratifiedSplitter splitter(strata, groups);

    enum class Side : std::uint8_t { open, visible, hidden };
    std::vector side_of_group(groups.size(), Side::open);
    const auto settle = [&](const std::vector<std::vector<int>>& parts) {
        for (const int graph : parts[0])
            side_of_group[groups[graph]] = Side::visible;
        for (const int graph : parts[1])
            side_of_group[groups[graph]] = Side::hidden;
    };
    const auto graphs_on = [&](Side side) {
        auto graphs = indices(collection.size());
        std::erase_if(graphs, [&](int graph) { return side_of_group[groups[graph]] != side; });
        return graphs;
    };

    // Graphs without a label may have one for a later target.
    settle(splitter.deal(labelled_rows(strata), {4, 1}, fifth_seed));
    settle(splitter.unstratified().deal(graphs_on(Side::open), {4, 1}, fifth_seed));
    return graphs_on(Side::hidden);
}

void fix_fifth(TuningHistory& history, const Column& target) {
    if (!history.strata.empty() || target.name.empty())
        return;
    history.strata = target.name;
    history.strata_kind = target.is_categorical() ? TargetKind::classes : TargetKind::number;
}

void track_fifth(const Recipe& before, Recipe& after) {
    const bool is_same_method = same_features(before, after) && before.learner == after.learner;
    const bool is_tuned = method_of(before).empty() && same_features(before, after);
    const bool has_other_groups = grouping_of(before.protocol, {}) != grouping_of(after.protocol, {});

    TuningHistory& history = after.tuning;
    if (history.strata.empty()) {
        history.strata = before.tuning.strata;
        history.strata_kind = before.tuning.strata_kind;
    }
    const bool has_other_strata = !before.tuning.strata.empty() && history.strata != before.tuning.strata;

    history.is_scored = history.is_scored || before.tuning.is_scored;
    history.is_seen = history.is_seen || before.tuning.is_seen || !history.sets_aside || has_other_strata ||
                      (is_tuned && has_other_groups) || (before.tuning.is_scored && !is_same_method);
}

} // namespace heatprint
