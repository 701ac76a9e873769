#include "engine/support/machine.h"

#include <filesystem>
#include <fstream>
#include <stdexcept>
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

bool is_lack_of_memory(const std::exception& failure) {
    if (const auto* error = dynamic_cast<const std::system_error*>(&failure))
        return error->code() == std::errc::not_enough_memory ||
               error->code() == std::errc::resource_unavailable_try_again;

    // TBB has no type for a thread that it could not start.
    return dynamic_cast<const std::bad_alloc*>(&failure) != nullptr ||
           dynamic_cast<const std::length_error*>(&failure) != nullptr ||
           std::string_view(failure.what()).starts_with("pthread_create has failed");
}

} // namespace heatprint
