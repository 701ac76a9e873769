#pragma once

#include "engine/methods/network.h"

#include <c10/core/Device.h>

#include <memory>

namespace heatprint {

/// Where one network runs: on some CPU threads, or on a CUDA stream of its own beside others.
/// It is in force on the thread that makes it, for as long as it lives.
class Lane {
public:
    Lane(Device device, int threads);
    ~Lane();
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;

    [[nodiscard]] c10::Device device() const {
        return gpu_ ? c10::Device(c10::kCUDA, 0) : c10::Device(c10::kCPU);
    }

    /// Runs `step`, which must do the same on the same tensors each time. A GPU records it once
    /// as a CUDA graph and replays that, which spares the launch of each kernel.
    void repeat(const std::function<void()>& step);

private:
    class Gpu;
    std::unique_ptr<Gpu> gpu_;
};

std::int64_t free_gpu_memory();
/// Only after a run on the GPU.
std::int64_t peak_gpu_memory();

} // namespace heatprint
