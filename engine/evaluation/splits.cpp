#include "engine/evaluation/splits.h"

#include "engine/graph/summary.h"
#include "engine/graph/target.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace heatprint {
namespace {

constexpr std::size_t most_classes = 1000;

/// For each graph, the first graph of its group.
std::vector<int> find_groups(const Collection& collection, const std::string& group, const Task& task) {
    if (group == look_alike_group)
        return look_alike_groups(collection, task);
    auto groups = indices(collection.size());
    if (group.empty())
        return groups;
    const Column& column = require_column(collection.graph_columns, group);
    std::map<double, int> first;
    for (const int graph : labelled_rows(column))
        groups[graph] = first.try_emplace(column.values[graph], graph).first->second;
    return groups;
}

} // namespace

Dealer::Dealer(const Collection& collection, Column target, const std::string& group, const Task& task)
    : target_(std::move(target)), groups_(find_groups(collection, group, task)) {}

Dealer::Dealer(const Column& target) : target_(target), groups_(indices(std::ssize(target.values))) {}

Dealer Dealer::unstratified() const {
    Dealer plain = *this;
    plain.target_ = {.values = std::vector(groups_.size(), 0.0), .categories = {""}};
    return plain;
}

Column Dealer::strata_among(std::span<const int> graphs) const {
    Column own{.values = std::vector(target_.values.size(), missing), .categories = target_.categories};
    for (const int graph : graphs)
        own.values[graph] = target_.values[graph];
    return target_groups(own);
}

// Each group, the largest first, goes where its classes are furthest behind their share.
std::vector<std::vector<int>> Dealer::deal(std::span<const int> graphs, const std::vector<double>& shares,
                                           std::uint64_t seed) const {
    std::vector<std::vector<int>> members(groups_.size());
    for (const int graph : graphs)
        members[groups_[graph]].push_back(graph);
    auto order = shuffled(indices(std::ssize(members)), seed);
    std::erase_if(order, [&](int group) { return members[group].empty(); });
    const Column strata = strata_among(graphs);
    const auto stratum = [&](int graph) { return static_cast<std::size_t>(strata.values[graph]); };
    std::ranges::stable_sort(order, std::greater(), [&](int group) {
        return std::pair(members[group].size(), stratum(members[group].front()));
    });

    std::vector<std::vector<int>> parts(shares.size());
    std::vector counts(shares.size(), std::vector<double>(strata.categories.size(), 0));
    for (const int group : order) {
        const auto crowding = [&](int part) {
            double same_class = 0;
            for (const int graph : members[group])
                same_class += counts[part][stratum(graph)] + 0.5;
            return std::pair(same_class / shares[part],
                             static_cast<double>(parts[part].size()) / shares[part]);
        };
        int best = 0;
        for (int part = 1; part < std::ssize(shares); ++part)
            best = crowding(part) < crowding(best) ? part : best;
        for (const int graph : members[group]) {
            parts[best].push_back(graph);
            ++counts[best][stratum(graph)];
        }
    }
    for (auto& part : parts)
        std::ranges::sort(part);
    return parts;
}

Split Dealer::set_aside() const {
    auto parts = deal(labelled_rows(target_), {4, 1}, 0x5E7A51DE);
    return {.train = std::move(parts[0]), .test = std::move(parts[1])};
}

Split Dealer::with_validation(Split split, std::uint64_t seed) const {
    // A tenth of very few graphs is none; then a larger share has to do.
    for (const double kept : {9, 3, 1}) {
        if (!split.validation.empty())
            break;
        auto parts = deal(split.train, {kept, 1}, seed);
        split.train = std::move(parts[0]);
        split.validation = std::move(parts[1]);
    }
    return split;
}

std::vector<Split> Dealer::folds(std::span<const int> graphs, int count, std::uint64_t seed) const {
    std::vector<Split> splits;
    for (auto& test : deal(graphs, std::vector<double>(count, 1), seed)) {
        Split& split = splits.emplace_back(Split{.test = std::move(test)});
        std::ranges::copy_if(graphs, std::back_inserter(split.train),
                             [&](int graph) { return !std::ranges::binary_search(split.test, graph); });
    }
    return splits;
}

Tuning tuning_of(const Recipe& recipe) {
    if (!method_of(recipe).empty())
        return Tuning::none;
    return recipe.protocol.set_aside && !recipe.protocol.fifth_seen &&
                   recipe.protocol.kind != Protocol::own_split
               ? Tuning::fifth_set_aside
               : Tuning::on_all_graphs;
}

std::vector<Split> make_splits(const Collection& collection, const Column& target,
                               const ProtocolSpec& protocol, Tuning tuning, std::uint64_t seed,
                               const Task& task) {
    const Dealer dealer(collection, target, protocol.group, task);
    const Split outer =
        tuning == Tuning::fifth_set_aside ? dealer.set_aside() : Split{.train = labelled_rows(target)};
    const bool is_nearest = protocol.kind == Protocol::nearest_neighbour;

    std::vector<Split> splits;
    if (protocol.kind == Protocol::own_split)
        splits = read_splits(collection, protocol.split);
    for (int round = 0; protocol.kind != Protocol::own_split && round < protocol.rounds(); ++round) {
        if (protocol.kind == Protocol::holdout) {
            const auto parts = dealer.deal(outer.train, {65, 15, 20}, mix(seed, round));
            splits.push_back({parts[0], parts[1], parts[2]});
        } else if (is_nearest) {
            const auto parts = dealer.unstratified().deal(outer.train, {80, 20}, mix(seed, round));
            splits.push_back({.train = parts[0], .test = parts[1]});
        } else {
            std::ranges::move(dealer.folds(outer.train, protocol.folds, mix(seed, round)),
                              std::back_inserter(splits));
        }
    }
    if (tuning == Tuning::fifth_set_aside)
        splits.push_back(outer);

    for (std::size_t i = 0; i < splits.size(); ++i) {
        task.check();
        Split& split = splits[i];
        for (auto* part : {&split.train, &split.validation, &split.test})
            std::erase_if(*part, [&](int graph) { return std::isnan(target.values[graph]); });
        if (!is_nearest)
            split = dealer.with_validation(std::move(split), mix(seed, 1000 + i));
        if (split.train.size() < 2 || (split.validation.empty() && !is_nearest) || split.test.empty())
            throw Error(collection.name, message("%1 labelled graphs are too few, or in too few groups, to "
                                                 "fill %2 splits with graphs to train, validate and test",
                                                 labelled_rows(target).size(), splits.size()));
    }
    return splits;
}

void check_trainable(const Collection& collection, const Column& target) {
    const auto labelled = labelled_rows(target);
    if (labelled.empty())
        throw Error(collection.name, message("no graph has a label, so there is nothing to learn"));
    if (range_of(target.values).length() == 0)
        throw Error(collection.source_of_labels(),
                    target.is_categorical()
                        ? message("there is only one class, %1; training needs at least two",
                                  in_quotes(target.text(labelled.front())))
                        : message("every graph has the same target, %1", target.text(labelled.front())));
    if (target.categories.size() > most_classes)
        throw Error(collection.source_of_labels(),
                    message("column %1 has %2 classes, and the limit is %3", in_quotes(target.name),
                            target.categories.size(), most_classes));
}

} // namespace heatprint
