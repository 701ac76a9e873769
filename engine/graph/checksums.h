#pragma once

#include "engine/graph/collection.h"

#include <map>

namespace heatprint {

/// Of the graphs as they were read: "structure", and each column as "graph:NAME" or "node:NAME".
/// So data that is packed or saved another way still counts as the same.
using Checksums = std::map<std::string, std::string>;

std::string checksum_of(const Column& column);
Checksums checksums_of(const Collection& collection);

/// How the collection differs from the one behind the checksums; empty if it does not. New columns
/// are no difference.
Message difference_from(const Checksums& saved, const Collection& collection);

} // namespace heatprint
