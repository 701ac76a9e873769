#pragma once

#include <cstdint>
#include <vector>

namespace heatprint {

/// The top three bits of a feature's key are the round of refinement that it comes from.
constexpr int round_of(std::uint64_t key) {
    return static_cast<int>(key >> 61);
}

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
