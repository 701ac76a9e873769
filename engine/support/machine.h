#pragma once

#include <cstdint>

namespace heatprint {

/// Bytes: the least of the machine's memory, a container's or batch job's limit, and `ulimit -v`.
std::int64_t usable_memory();
/// The most that this process has held, in bytes.
std::int64_t peak_memory();

} // namespace heatprint
