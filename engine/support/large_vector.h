#pragma once

#include "engine/support/grid.h"

namespace heatprint {

/// Makes room for `count` values, in huge pages if that is much.
void reserve_large(auto& values, std::size_t count) {
    values.reserve(count);
    prefer_huge_pages(values.data(), count * sizeof(*values.data()));
}

/// That many zeros, likewise.
template <class T>
std::vector<T> large_vector(std::size_t count) {
    std::vector<T> values;
    reserve_large(values, count);
    values.resize(count);
    return values;
}

} // namespace heatprint
