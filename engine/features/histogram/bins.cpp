#include "engine/features/histogram/bins.h"

#include <algorithm>

namespace heatprint {

bool ChannelBins::is_even() const {
    const auto varies = [](std::span<const float> row) {
        return std::ranges::adjacent_find(row, std::not_equal_to()) != row.end();
    };
    for (std::int64_t bin = 0; bin < count(); ++bin)
        if (varies(centres.row(bin)) || varies(widths.row(bin)))
            return false;
    return true;
}

std::int64_t Bins::rows() const {
    return std::ranges::max_element(channels, {}, &ChannelBins::count)->count();
}

} // namespace heatprint
