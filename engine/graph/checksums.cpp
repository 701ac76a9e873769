#include "engine/graph/checksums.h"

#include "engine/support/numbers.h"

#include <bit>
#include <cmath>
#include <format>

namespace heatprint {
namespace {

std::uint64_t extended(std::uint64_t hash, const std::ranges::range auto& values) {
    for (const auto value : values) {
        if constexpr (std::is_floating_point_v<decltype(value)>)
            hash = mix(hash, std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value));
        else if constexpr (sizeof(value) == 1)
            hash = mix(hash, static_cast<unsigned char>(value));
        else
            hash = mix(hash, value);
    }
    return mix(hash, std::size(values));
}

} // namespace

std::string checksum_of(const Column& column) {
    std::uint64_t hash = extended(0, column.values);
    for (const std::string& category : column.categories)
        hash = extended(hash, category);
    return std::format("{:016x}", hash);
}

Checksums checksums_of(const Collection& collection) {
    const std::uint64_t structure = extended(
        extended(extended(extended(0, collection.first_node), collection.offsets), collection.targets),
        collection.weights);
    Checksums all{{"structure", std::format("{:016x}", structure)}};
    for (const auto& [prefix, columns] :
         {std::pair("graph:", &collection.graph_columns), {"node:", &collection.node_columns}}) {
        for (const Column& column : *columns)
            all[prefix + column.name] = checksum_of(column);
    }
    return all;
}

Message difference_from(const Checksums& saved, const Collection& collection) {
    Checksums now = checksums_of(collection);
    std::vector<std::string> changed;
    for (const auto& [part, sum] : saved) {
        if (now[part] == sum)
            continue;
        if (part == "structure")
            return message("the graphs have changed");
        changed.push_back(in_quotes(part.substr(part.find(':') + 1)));
    }
    return changed.empty() ? Message() : message("these columns have changed or gone: %1", listed(changed));
}

} // namespace heatprint
