#pragma once

#include "engine/support/names.h"

#include <cstdint>
#include <optional>

namespace heatprint {

enum class Device : std::uint8_t { automatic, cpu, cuda };
template <>
inline constexpr std::array spellings<Device>{"auto", "cpu", "cuda"};

/// What one fit, or one model at work, may use of the machine.
struct Resources {
    Device device = Device::cpu;
    int threads = 1;
    std::optional<std::int64_t> device_bytes;
};

} // namespace heatprint
