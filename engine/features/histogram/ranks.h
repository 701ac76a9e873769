#pragma once

#include "engine/support/numbers.h"

#include <span>
#include <vector>

namespace heatprint {

/// A run of equal values in a sorted column.
struct Tie {
    float low;
    float high;
    double count;
};

std::vector<Tie> ties_of(std::span<const float> sorted);

/// Maps a value to its rank in [0, 1] among a sample, to within 1/256. Ties share their middle
/// rank; between and beyond the knots the map is linear and flat.
struct RankMap {
    std::vector<float> values;
    std::vector<float> ranks;

    static RankMap fit(std::span<const float> sorted);
    float operator()(float value) const;
    bool operator==(const RankMap&) const = default;
};

} // namespace heatprint
