#include "engine/evaluation/splitter.h"

#include "engine/evaluation/protocol.h"
#include "engine/graph/look_alikes.h"
#include "engine/graph/target.h"
#include "engine/support/numbers.h"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace heatprint {

std::vector<int> find_groups(const Collection& collection, const std::string& grouping, const Task& task) {
    if (grouping == no_group)
        return indices(collection.size());
    auto groups = look_alike_groups(collection, task);
    if (grouping == look_alike_group)
        return groups;

    boost::disjoint_sets_with_storage<> sets(groups.size());
    for (int graph = 0; graph < collection.size(); ++graph)
        sets.union_set(graph, groups[graph]);

    const Column& column = require_column(collection.graph_columns, grouping);
    std::map<std::pair<double, std::string>, int> first_with_value;
    for (const int graph : labelled_rows(column)) {
        // Long ids differ in digits that a double drops.
        const double value = column.values[graph];
        const bool is_long = std::abs(value) >= max_exact_id && !column.written.empty();
        const std::pair key(value, is_long ? column.written[graph] : "");
        sets.union_set(graph, first_with_value.try_emplace(key, graph).first->second);
    }

    std::map<std::size_t, int> first_in_set;
    for (int graph = 0; graph < collection.size(); ++graph)
        groups[graph] = first_in_set.try_emplace(sets.find_set(graph), graph).first->second;
    return groups;
}

StratifiedSplitter StratifiedSplitter::unstratified() const {
    return {{.values = std::vector(groups_.size(), 0.0), .categories = {""}}, groups_};
}

Column StratifiedSplitter::strata_among(std::span<const int> graphs) const {
    Column among{.values = std::vector(target_.values.size(), missing), .categories = target_.categories};
    for (const int graph : graphs)
        among.values[graph] = target_.values[graph];
    return target_groups(among);
}

// Each group, the largest first, goes where its classes are furthest behind their share.
std::vector<std::vector<int>> StratifiedSplitter::deal(std::span<const int> graphs,
                                                       const std::vector<double>& shares,
                                                       std::uint64_t seed) const {
    std::vector<std::vector<int>> members(groups_.size());
    for (const int graph : graphs)
        members[groups_[graph]].push_back(graph);
    const Column strata = strata_among(graphs);
    const auto stratum = [&](int graph) { return static_cast<std::size_t>(strata.values[graph]); };

    auto order = shuffled(indices(std::ssize(members)), seed);
    std::erase_if(order, [&](int group) { return members[group].empty(); });
    std::ranges::stable_sort(order, std::greater(), [&](int group) {
        return std::pair(members[group].size(), stratum(members[group].front()));
    });

    std::vector<std::vector<int>> parts(shares.size());
    std::vector counts(shares.size(), std::vector<double>(strata.categories.size(), 0));
    const auto part_numbers = indices(std::ssize(shares));
    for (const int group : order) {
        const int best = std::ranges::min(part_numbers, {}, [&](int part) {
            double same_class = 0;
            for (const int graph : members[group])
                same_class += counts[part][stratum(graph)] + 0.5;
            return std::pair(same_class / shares[part],
                             static_cast<double>(parts[part].size()) / shares[part]);
        });
        for (const int graph : members[group]) {
            parts[best].push_back(graph);
            ++counts[best][stratum(graph)];
        }
    }

    for (auto& part : parts)
        std::ranges::sort(part);
    return parts;
}

Split StratifiedSplitter::with_validation(Split split, std::uint64_t seed) const {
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

std::vector<Split> StratifiedSplitter::folds(std::span<const int> graphs, int count,
                                             std::uint64_t seed) const {
    std::vector<Split> splits;
    for (auto& test : deal(graphs, std::vector<double>(count, 1), seed)) {
        Split& split = splits.emplace_back(Split{.test = std::move(test)});
        std::ranges::copy_if(graphs, std::back_inserter(split.train),
                             [&](int graph) { return !std::ranges::binary_search(split.test, graph); });
    }
    return splits;
}

} // namespace heatprint
