#include "engine/methods/neural/lane.h"

#include <ATen/Context.h>
#include <ATen/Parallel.h>
#include <c10/core/AutogradState.h>

#include <mutex>

#ifdef HEATPRINT_CUDA
#include <ATen/cuda/CUDAGraph.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>
#endif

namespace heatprint {

#ifdef HEATPRINT_CUDA
namespace {

/// LibTorch's own pool hands out a stream again while it is in use, which would break a capture.
class StreamLease {
public:
    StreamLease() {
        const std::scoped_lock lock(mutex_);
        if (spare_.empty()) {
            C10_CUDA_CHECK(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
        } else {
            stream_ = spare_.back();
            spare_.pop_back();
        }
    }
    ~StreamLease() {
        const std::scoped_lock lock(mutex_);
        spare_.push_back(stream_);
    }
    StreamLease(const StreamLease&) = delete;
    StreamLease& operator=(const StreamLease&) = delete;

    [[nodiscard]] c10::cuda::CUDAStream get() const { return c10::cuda::getStreamFromExternal(stream_, 0); }

private:
    static inline std::mutex mutex_;
    static inline std::vector<cudaStream_t> spare_; ///< Reused, since cached GPU memory belongs to a stream.
    cudaStream_t stream_ = nullptr;
};

} // namespace

class Lane::Gpu {
public:
    Gpu() {
        static std::once_flag once;
        std::call_once(once, [] {
            at::globalContext().lazyInitDevice(c10::kCUDA);
            at::globalContext().setAllowTF32CuBLAS(true);
        });
        guard_.reset_stream(stream_.get());
    }
    ~Gpu() {
        cudaStreamSynchronize(stream_.get());
        const std::scoped_lock lock(capturing_);
        graph_.reset();
        // A graph's private pool is only given back on request, and never during the next capture.
        try {
            c10::cuda::CUDACachingAllocator::emptyCache();
        } catch (const c10::Error&) {
            return; // The run has failed, and says why.
        }
    }
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;

    // The first steps run as they are and let the libraries set themselves up. They are real
    // steps of the training, so there is nothing to undo; a capture itself executes nothing.
    void repeat(const std::function<void()>& step) {
        if (warm_steps_ < 2) {
            ++warm_steps_;
            step();
            return;
        }
        if (!graph_)
            capture(step);
        graph_->replay();
    }

private:
    void capture(const std::function<void()>& step) {
        const std::scoped_lock lock(capturing_);
        auto graph = std::make_unique<at::cuda::CUDAGraph>();
        graph->capture_begin({0, 0}, cudaStreamCaptureModeThreadLocal);
        try {
            step();
        } catch (...) {
            graph->capture_end(); // Leaves the stream fit for the next run.
            throw;
        }
        graph->capture_end();
        graph_ = std::move(graph);
    }

    /// Graphs register with the process-wide random generator, which has no lock of its own for that.
    static inline std::mutex capturing_;
    StreamLease stream_;
    c10::cuda::OptionalCUDAStreamGuard guard_;
    std::unique_ptr<at::cuda::CUDAGraph> graph_;
    int warm_steps_ = 0;
};

std::int64_t free_gpu_memory() {
    std::size_t free = 0;
    std::size_t total = 0;
    return at::hasCUDA() && cudaMemGetInfo(&free, &total) == cudaSuccess ? static_cast<std::int64_t>(free)
                                                                         : 0;
}

std::int64_t peak_gpu_memory() {
    return c10::cuda::CUDACachingAllocator::getDeviceStats(0).reserved_bytes[0].peak;
}

#else

/// Never made: without CUDA, resolve_device chooses the CPU.
class Lane::Gpu {
public:
    std::function<void(const std::function<void()>&)> repeat;
};

std::int64_t free_gpu_memory() {
    return 0;
}

std::int64_t peak_gpu_memory() {
    return 0;
}

#endif

Lane::Lane(Device device, int threads) : gpu_(device == Device::cuda ? std::make_unique<Gpu>() : nullptr) {
    // The first query copies the process-wide count to this thread; only then does ours stick.
    if (at::get_num_threads() != threads)
        at::set_num_threads(threads);
    // Backward passes stay on this thread, so that networks do not queue behind one another.
    c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
}

Lane::~Lane() = default;

void Lane::repeat(const std::function<void()>& step) {
    gpu_ ? gpu_->repeat(step) : step();
}

} // namespace heatprint
