#pragma once

#include "engine/support/task.h"

#include <chrono>
#include <mutex>

namespace heatprint::cli {

/// A progress bar on standard error, for work that lasts. Where that is no terminal, it writes
/// a plain line every few seconds.
class Progress {
public:
    Progress() = default;
    ~Progress() { clear(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void show(const std::string& text, double fraction);
    /// Makes room for other output.
    void clear();
    void note(const Message& text);
    [[nodiscard]] Task task();

private:
    std::mutex mutex_;
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    bool visible_ = false;
};

} // namespace heatprint::cli
