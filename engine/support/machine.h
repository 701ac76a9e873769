#pragma once

#include <cstdint>
#include <exception>

namespace heatprint {

/// Bytes: the least of the machine's memory, a container's or batch job's limit, and `ulimit -v`.
std::int64_t usable_memory();
/// The most that this process has held, in bytes.
std::int64_t peak_memory();
/// Whether memory was refused, be it for an array or for a thread's stack.
bool is_lack_of_memory(const std::exception& failure);

} // namespace heatprint
