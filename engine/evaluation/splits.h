#pragma once

#include "engine/evaluation/recipe.h"
#include "engine/io/split_reader.h"
#include "engine/support/task.h"

#include <array>

namespace heatprint {

/// Divides graphs into parts that mirror the target's classes and keep groups whole.
class Dealer {
public:
    /// `group` is as in ProtocolSpec.
    Dealer(const Collection& collection, Column target, const std::string& group, const Task& task = {});

    /// Without groups.
    explicit Dealer(const Column& target);

    /// With the same groups, and no regard for classes.
    [[nodiscard]] Dealer unstratified() const;
    /// A sorted part for each of the `shares`. All `graphs` must have a label.
    [[nodiscard]] std::vector<std::vector<int>>
    deal(std::span<const int> graphs, const std::vector<double>& shares, std::uint64_t seed) const;
    /// All labelled graphs: those that may be looked at, and the fifth that is set aside.
    /// It takes no seed, so that the window and the command line hide the same graphs.
    [[nodiscard]] Split set_aside() const;
    /// Moves a tenth of the training graphs to validation, unless it has some.
    [[nodiscard]] Split with_validation(Split split, std::uint64_t seed) const;
    [[nodiscard]] std::vector<Split> folds(std::span<const int> graphs, int count, std::uint64_t seed) const;

private:
    /// The classes, or quantile groups that depend on these graphs' targets alone.
    [[nodiscard]] Column strata_among(std::span<const int> graphs) const;

    Column target_;
    std::vector<int> groups_;
};

/// How the choice of the recipe bears on the result.
enum class Tuning : std::uint8_t { none, fifth_set_aside, on_all_graphs };
template <>
inline constexpr std::array spellings<Tuning>{"none", "set-aside", "all-graphs"};

Tuning tuning_of(const Recipe& recipe);

/// The splits of the recipe's protocol, over labelled graphs. With a fifth set aside they leave
/// it out, and one more split at the end tests on it.
std::vector<Split> make_splits(const Collection& collection, const Column& target,
                               const ProtocolSpec& protocol, Tuning tuning, std::uint64_t seed,
                               const Task& task = {});

/// Throws, with the cause, if the target cannot be learnt.
void check_trainable(const Collection& collection, const Column& target);

} // namespace heatprint
