#pragma once

#include "engine/io/split_reader.h"

namespace heatprint {

/// For each graph, the first graph of its group. `grouping` is as from grouping_of(): a column joins the
/// graphs that agree in it, and their look-alikes.
std::vector<int> find_groups(const Collection& collection, const std::string& grouping,
                             const Task& task = {});

/// Divides graphs into parts that mirror the target's classes and keep groups whole.
class StratifiedSplitter {
public:
    /// `groups` is as from find_groups().
    StratifiedSplitter(Column target, std::vector<int> groups)
        : target_(std::move(target)), groups_(std::move(groups)) {}

    /// With the same groups, and no regard for classes.
    [[nodiscard]] StratifiedSplitter unstratified() const;

    /// A sorted part for each of the `shares`. All `graphs` must have a label.
    [[nodiscard]] std::vector<std::vector<int>>
    deal(std::span<const int> graphs, const std::vector<double>& shares, std::uint64_t seed) const;
    /// Moves a tenth of the training graphs to validation, unless it has some.
    [[nodiscard]] Split with_validation(Split split, std::uint64_t seed) const;
    [[nodiscard]] std::vector<Split> folds(std::span<const int> graphs, int count, std::uint64_t seed) const;

private:
    /// The classes, or quantile groups that depend on these graphs' targets alone.
    [[nodiscard]] Column strata_among(std::span<const int> graphs) const;

    Column target_;
    std::vector<int> groups_;
};

} // namespace heatprint
