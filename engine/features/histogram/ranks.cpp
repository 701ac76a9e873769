#include "engine/features/histogram/ranks.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

std::vector<Tie> ties_of(std::span<const float> sorted) {
    std::vector<Tie> ties;
    for (const float value : sorted) {
        if (ties.empty() || value - ties.back().low > tie_tolerance(value))
            ties.push_back({value, value, 0});
        ties.back().high = value;
        ++ties.back().count;
    }
    return ties;
}

RankMap RankMap::fit(std::span<const float> sorted) {
    constexpr double resolution = 1.0 / 256;
    const auto ties = ties_of(sorted);
    if (ties.empty())
        return {{0}, {0.5F}};
    const auto total = static_cast<double>(sorted.size());
    RankMap map;
    double below = 0;
    for (std::size_t i = 0; i < ties.size(); below += ties[i++].count) {
        const bool is_first = i == 0;
        const bool is_last = i + 1 == ties.size();
        if (!is_first && !is_last &&
            (below + ties[i].count + ties[i + 1].count / 2) / total - map.ranks.back() <= resolution)
            continue;
        // A plateau a little wider than the tie, so that the same value rounded otherwise lands on it.
        const auto margin = static_cast<float>(tie_tolerance(ties[i].low) / 2);
        map.values.push_back(ties[i].low -
                             (is_first ? margin : std::min(margin, (ties[i].low - ties[i - 1].high) / 3)));
        map.values.push_back(ties[i].high +
                             (is_last ? margin : std::min(margin, (ties[i + 1].low - ties[i].high) / 3)));
        map.ranks.insert(map.ranks.end(), 2, static_cast<float>((below + ties[i].count / 2) / total));
    }
    return map;
}

float RankMap::operator()(float value) const {
    // A binary search without branches, whose outcomes no processor could predict.
    std::size_t below = 0;
    for (std::size_t length = values.size(); length > 1; length -= length / 2)
        below += static_cast<std::size_t>(values[below + length / 2] <= value) * (length / 2);
    if (below + 1 == values.size() || value <= values[below])
        return ranks[below];
    return ranks[below] +
           (ranks[below + 1] - ranks[below]) * (value - values[below]) / (values[below + 1] - values[below]);
}

} // namespace heatprint
