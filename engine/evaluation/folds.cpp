#include "engine/evaluation/folds.h"

#include "engine/graph/target.h"
#include "engine/methods/learner_kind.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

constexpr std::size_t max_classes = 1000;
constexpr std::uint64_t first_validation_seed = 1000;

std::vector<Split> random_splits(const StratifiedSplitter& splitter, std::span<const int> graphs,
                                 const ProtocolSpec& protocol, std::uint64_t seed) {
    std::vector<Split> splits;
    for (int round = 0; round < protocol.rounds(); ++round) {
        const std::uint64_t round_seed = mix(seed, round);
        if (protocol.kind == Protocol::holdout) {
            const auto parts = splitter.deal(graphs, {65, 15, 20}, round_seed);
            splits.push_back({parts[0], parts[1], parts[2]});
        } else if (protocol.kind == Protocol::random_splits) {
            const auto parts = splitter.unstratified().deal(graphs, {80, 20}, round_seed);
            splits.push_back({.train = parts[0], .test = parts[1]});
        } else {
            std::ranges::move(splitter.folds(graphs, protocol.folds, round_seed), std::back_inserter(splits));
        }
    }
    return splits;
}

/// Before graphs without a label leave them, and before validation graphs are set apart.
std::vector<Split> outer_splits(const RunRequest& request, const std::vector<int>& groups) {
    const Recipe& recipe = request.recipe;
    const Column& strata = request.strata ? *request.strata : *request.target;
    if (request.is_final)
        return {{.train = labelled_rows(*request.target)}};
    if (recipe.protocol.kind == Protocol::own_split)
        return read_splits(*request.collection, recipe.protocol.split);

    std::vector<int> fifth;
    if (request.tuning == Tuning::fifth_set_aside)
        fifth = set_aside_fifth(*request.collection, strata, recipe.tuning, groups);
    std::vector<int> visible;
    std::ranges::set_difference(labelled_rows(strata), fifth, std::back_inserter(visible));

    auto splits = random_splits({strata, groups}, visible, recipe.protocol, request.seed);
    if (request.tuning == Tuning::fifth_set_aside)
        splits.push_back({.train = visible, .test = fifth});
    return splits;
}

bool has_validation(const RunRequest& request) {
    const bool is_needed = request.recipe.learner.kind().needs_validation;
    if (request.is_final)
        return is_needed && !request.has_fixed_epochs;
    return is_needed || request.recipe.protocol.kind != Protocol::random_splits;
}

Error too_few_graphs(const RunRequest& request, const std::vector<int>& groups, std::size_t splits) {
    const auto labelled = labelled_rows(*request.target);
    std::vector<int> distinct;
    distinct.reserve(labelled.size());
    for (const int graph : labelled)
        distinct.push_back(groups[graph]);
    std::ranges::sort(distinct);
    const auto group_count = std::ranges::unique(distinct).begin() - distinct.begin();

    Message cause = message("%1 labelled graphs are too few, or in too few groups, to "
                            "fill %2 splits with graphs to train, validate and test",
                            labelled.size(), splits);
    if (group_count < std::ssize(labelled))
        cause = message(
            "%1. With look-alikes kept together there are %2 groups; take fewer folds, or the group %3",
            cause, group_count, in_quotes(no_group));
    return {request.collection->name, cause};
}

} // namespace

std::vector<FoldState> plan_folds(const RunRequest& request, const std::vector<int>& groups) {
    const Column& target = *request.target;
    check_trainable(*request.collection, target);
    validate(request.recipe);

    const StratifiedSplitter splitter(target, groups);
    const bool is_users_split = !request.is_final && request.recipe.protocol.kind == Protocol::own_split;
    auto splits = outer_splits(request, groups);
    std::vector<FoldState> folds;
    for (Split& split : splits) {
        const bool has_users_validation = is_users_split && !split.validation.empty();
        const bool has_test = !split.test.empty() || request.is_final;
        for (auto* part : {&split.train, &split.validation, &split.test})
            std::erase_if(*part, [&](int graph) { return std::isnan(target.values[graph]); });

        FoldState& fold = folds.emplace_back();
        fold.role = request.is_final ? FoldRole::final_model : FoldRole::protocol;
        fold.has_users_validation = has_users_validation && !split.validation.empty();
        if (has_validation(request))
            split = splitter.with_validation(std::move(split),
                                             mix(request.seed, first_validation_seed + folds.size() - 1));

        const bool lacks_validation = has_validation(request) && split.validation.empty();
        if (split.train.size() < 2 || lacks_validation || !has_test)
            throw too_few_graphs(request, groups, splits.size());
        fold.split = std::make_shared<Split>(std::move(split));
    }

    // The gaps of a target may leave some folds without a test, but not all.
    const auto is_tested = [](const FoldState& fold) { return !fold.split->test.empty(); };
    if (!request.is_final && std::ranges::none_of(folds, is_tested))
        throw too_few_graphs(request, groups, folds.size());
    if (!request.is_final && request.tuning == Tuning::fifth_set_aside && !is_users_split)
        folds.back().role = FoldRole::set_aside;
    return folds;
}

FoldState unfitted(const FoldState& fold) {
    FoldState planned;
    planned.role = fold.role;
    planned.split = fold.split;
    planned.has_users_validation = fold.has_users_validation;
    return planned;
}

std::vector<int> find_groups(const RunRequest& request, const Task& task) {
    const Collection& collection = *request.collection;
    return find_groups(collection, grouping_of(request.recipe.protocol, collection.schema), task);
}

Split training_graphs(const FoldState& fold, const Learner& learner) {
    if (learner.kind().needs_validation || fold.has_users_validation)
        return {.train = fold.split->train, .validation = fold.split->validation};
    return {.train = known_graphs(fold)};
}

std::vector<int> known_graphs(const FoldState& fold) {
    auto graphs = fold.split->train;
    if (!fold.has_users_validation)
        graphs.insert(graphs.end(), fold.split->validation.begin(), fold.split->validation.end());
    return graphs;
}

Column joint_strata(const std::vector<Column>& targets) {
    Column strata = target_groups(targets.front());
    const auto extra_class = static_cast<double>(strata.categories.size());
    strata.categories.emplace_back();
    strata.meanings.clear();
    for (const Column& target : targets)
        for (const int graph : labelled_rows(target))
            if (std::isnan(strata.values[graph]))
                strata.values[graph] = extra_class;
    return strata;
}

void check_trainable(const Collection& collection, const Column& target) {
    const auto labelled = labelled_rows(target);
    if (labelled.empty())
        throw Error(collection.name, message("no graph has a label, so there is nothing to learn"));

    if (range_of(target.values).length() == 0) {
        const std::string value = target.text(labelled.front());
        throw Error(
            collection.source_of_labels(),
            target.is_categorical()
                ? message("there is only one class, %1; training needs at least two", in_quotes(value))
                : message("every graph has the same target, %1", value));
    }
    if (target.categories.size() > max_classes)
        throw Error(collection.source_of_labels(),
                    message("column %1 has %2 classes, and the limit is %3", in_quotes(target.name),
                            target.categories.size(), max_classes));
}

} // namespace heatprint
