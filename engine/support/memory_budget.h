#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace heatprint {

/// The memory that all caches share, after the graphs and the networks. What does not fit is computed again
/// when needed.
class MemoryBudget {
public:
    static constexpr std::int64_t default_bytes = std::int64_t{2} << 30;

    MemoryBudget() : MemoryBudget(default_bytes) {}
    explicit MemoryBudget(std::int64_t bytes)
        : free_(std::make_shared<std::atomic<std::int64_t>>(bytes)),
          total_(std::make_shared<std::atomic<std::int64_t>>(bytes)) {}

    [[nodiscard]] std::int64_t bytes() const { return *total_; }
    /// For all copies. What is held already stays so.
    void resize(std::int64_t bytes) const { *free_ += bytes - total_->exchange(bytes); }

    /// Holds `bytes` for as long as the result lives; null if they do not fit. Copies of a
    /// budget draw on the same memory.
    [[nodiscard]] std::shared_ptr<void> reserve(std::int64_t bytes) const {
        auto held = charge(bytes);
        return *free_ < 0 ? nullptr : held;
    }

    /// Counts memory that is no cache against the budget, for as long as the result lives, even past its end.
    [[nodiscard]] std::shared_ptr<void> charge(std::int64_t bytes) const {
        *free_ -= bytes;
        return {free_.get(), [free = free_, bytes](void*) { *free += bytes; }};
    }

private:
    std::shared_ptr<std::atomic<std::int64_t>> free_;
    std::shared_ptr<std::atomic<std::int64_t>> total_;
};

} // namespace heatprint
