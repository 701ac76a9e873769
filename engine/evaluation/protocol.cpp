#include "engine/evaluation/protocol.h"

#include "engine/graph/schema.h"

#include <filesystem>

namespace heatprint {
namespace {

Message splits_name(const ProtocolSpec& protocol) {
    const int rounds = protocol.rounds();
    switch (protocol.kind) {
    case Protocol::holdout:
        return rounds == 1 ? message("One random 65:15:20 split")
                           : message("%1 random 65:15:20 splits", rounds);
    case Protocol::random_splits:
        return message("%1 random 80:20 splits", rounds);
    case Protocol::own_split:
        return message("The split in %1",
                       in_quotes(std::filesystem::path(protocol.split).filename().string()));
    case Protocol::cross_validation:
        break;
    }
    return rounds == 1 ? message("%1-fold cross-validation", protocol.folds)
                       : message("%1 × %2-fold cross-validation", rounds, protocol.folds);
}

} // namespace

int ProtocolSpec::rounds() const {
    if (repeats)
        return *repeats;
    if (kind == Protocol::holdout)
        return 5;
    return kind == Protocol::random_splits ? 100 : 1;
}

void validate(const ProtocolSpec& protocol) {
    require_within(in_quotes("folds"), protocol.folds, 2, 1000);
    require_within(in_quotes("repeats"), protocol.rounds(), 1, 1000);
}

std::string grouping_of(const ProtocolSpec& protocol, const Schema& schema) {
    if (!protocol.group.empty())
        return protocol.group;
    if (const auto columns = schema.names(Level::graph, Role::group); !columns.empty())
        return columns.front();
    return std::string(protocol.kind == Protocol::random_splits ? no_group : look_alike_group);
}

Message protocol_name(const ProtocolSpec& protocol) {
    const Message name = splits_name(protocol);
    const std::string group = grouping_of(protocol, {});
    const bool names_column = group != no_group && group != look_alike_group;
    if (protocol.kind == Protocol::own_split)
        return names_column ? message("%1, with validation grouped by %2", name, group) : name;

    if (names_column)
        return message("%1, grouped by %2", name, group);
    return group == no_group ? message("%1, without groups as in the papers", name)
                             : message("%1, with look-alikes kept together", name);
}

} // namespace heatprint
