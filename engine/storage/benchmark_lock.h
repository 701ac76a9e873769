#pragma once

#include <filesystem>
#include <memory>

namespace heatprint {

// Each lock lasts as long as the result lives, and no longer than the process.

/// For whoever changes a benchmark's plan or has its cells run. Makes the folder if need be. Throws if
/// another benchmark is at work there, or a cell that one has left running on a cluster.
[[nodiscard]] std::shared_ptr<void> lock_benchmark(const std::filesystem::path& folder);

/// For each process that fits a cell. Any number can hold it at once.
[[nodiscard]] std::shared_ptr<void> join_benchmark(const std::filesystem::path& folder);

} // namespace heatprint
