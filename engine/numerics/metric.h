#pragma once

#include <cstdint>

namespace heatprint {

/// Canberra's distance is Σ |x − y| / (|x| + |y|), with 0/0 = 0.
enum class Metric : std::uint8_t { euclidean, canberra };

} // namespace heatprint
