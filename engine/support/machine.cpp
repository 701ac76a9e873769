#include "engine/support/machine.h"

#include <filesystem>
#include <fstream>
#include <string>
#include <sys/resource.h>
#include <unistd.h>

namespace heatprint {
namespace {

/// What follows `key` on the first line that begins with it.
std::string field_of(const char* file, std::string_view key) {
    std::ifstream in(file);
    for (std::string line; std::getline(in, line);)
        if (line.starts_with(key))
            return line.substr(key.size());
    return {};
}

} // namespace

std::int64_t usable_memory() {
    std::uint64_t bytes = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE);
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
        bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
    std::filesystem::path group = "/sys/fs/cgroup";
    for (const auto& part : std::filesystem::path("./" + field_of("/proc/self/cgroup", "0::/"))) {
        group /= part;
        if (std::uint64_t limit = 0; std::ifstream(group / "memory.max") >> limit)
            bytes = std::min(bytes, limit);
    }
    return static_cast<std::int64_t>(bytes);
}

// getrusage would also count the parent that this process was forked from.
std::int64_t peak_memory() {
    return 1024 * std::strtoll(field_of("/proc/self/status", "VmHWM:").c_str(), nullptr, 10);
}

} // namespace heatprint
