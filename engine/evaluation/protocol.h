#pragma once

#include "engine/support/names.h"

#include <optional>

namespace heatprint {

/// `random_splits` is NetLSD's protocol for the nearest neighbour: 80:20, with no regard for classes.
enum class Protocol : std::uint8_t { cross_validation, holdout, random_splits, own_split };
template <>
inline constexpr std::array spellings<Protocol>{"cv", "holdout", "1nn", "split"};

// Values of ProtocolSpec::group that name no column.
constexpr std::string_view look_alike_group = "wl-hash";
constexpr std::string_view no_group = "none";

/// How a method is evaluated.
struct ProtocolSpec {
    Protocol kind = Protocol::cross_validation;
    int folds = 10;
    std::optional<int> repeats; ///< Unset: once for cross-validation, five times for holdout, 100 for 1nn.
    /// What stays on one side of every split: look-alikes, and with them the equal values of this graph
    /// column. If it is empty, the column is the schema's group, if any, and 1nn groups nothing.
    std::string group;
    std::string split; ///< A graph column, an OGB split folder or a JSON file of folds.

    [[nodiscard]] int rounds() const;

    bool operator==(const ProtocolSpec&) const = default;
};

/// Throws, naming the setting, if one is outside its limits.
void validate(const ProtocolSpec& protocol);

struct Schema;

/// The group that the protocol uses on such data: a column, look_alike_group or no_group.
std::string grouping_of(const ProtocolSpec& protocol, const Schema& schema);

/// Such as "10-fold cross-validation, with look-alikes kept together".
Message protocol_name(const ProtocolSpec& protocol);

} // namespace heatprint
