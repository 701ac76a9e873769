#pragma once

#include <cstdint>
#include <vector>

namespace heatprint {

/// A sparse row for each graph.
struct FeatureTable {
    struct Entry {
        int column;
        float value;
    };
    std::vector<std::uint64_t> keys; ///< For each column.
    std::vector<std::vector<Entry>> rows;
};

} // namespace heatprint
