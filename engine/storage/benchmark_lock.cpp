#include "engine/storage/benchmark_lock.h"

#include "engine/support/message.h"

#include <boost/scope/unique_fd.hpp>

#include <chrono>
#include <fcntl.h>
#include <sys/file.h>
#include <thread>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

constexpr const char* plan_lock = ".plan.lock";
constexpr const char* cells_lock = ".cells.lock";

std::shared_ptr<void> take_lock(const fs::path& folder, const char* name, int kind) {
    auto file = std::make_shared<boost::scope::unique_fd>(
        open((folder / name).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!*file)
        throw Error(folder.string(),
                    message("cannot write the file (%1)", std::generic_category().message(errno)));

    // A process that was just stopped takes a moment to let go.
    constexpr int attempts = 50;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        // Some clusters' file systems have no locks, and benchmarks must still run there.
        if (flock(file->get(), kind | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return file;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    throw Error(folder.string(),
                message("another benchmark is at work in this folder; wait for it, or choose another"));
}

} // namespace

std::shared_ptr<void> lock_benchmark(const fs::path& folder) {
    // A folder that cannot be made shows as a file that cannot be written.
    std::error_code ignored;
    fs::create_directories(folder, ignored);

    auto lock = take_lock(folder, plan_lock, LOCK_EX);
    take_lock(folder, cells_lock, LOCK_EX); // Only to see that no cell runs.
    return lock;
}

std::shared_ptr<void> join_benchmark(const fs::path& folder) {
    return take_lock(folder, cells_lock, LOCK_SH);
}

} // namespace heatprint
