#include "engine/histogram/histogram.h"
#include "engine/histogram/kernels.h"
#include "engine/neural/learnable_feed.h"
#include "engine/neural/tensors.h"

#include <torch/csrc/autograd/autograd.h>

#include <memory>

namespace heatprint {
namespace {

class FusedFeed final : public LearnableFeed {
public:
    explicit FusedFeed(const NetworkSetup& setup) : LearnableFeed(setup, at::kCPU) {}

    bool stage(std::span<const int> graphs, const Task& task) override {
        now_ = bins();
        nodes_.resize(graphs.size());
        counts_ = {std::ssize(graphs), now_.cells()};
        parallel_for(counts_.rows(), task, {}, [&](std::int64_t i) {
            nodes_[i] = source().store().nodes(graphs[i], task.quiet());
            fill_counts(now_, *nodes_[i], counts_.row(i));
        });
        return false; // Its tensors are made anew for each batch.
    }

    at::Tensor input() override {
        const at::Tensor scaled = to_tensor(
            counts_.flat(), {counts_.rows(), std::ssize(now_.channels), now_.rows(), now_.points()});
        for (std::int64_t i = 0; i < counts_.rows(); ++i)
            apply_scaling(now_, floats_of(scaled[i]));
        return scaled.requires_grad_();
    }

    std::vector<at::Tensor> backward(const at::Tensor& /*input*/, const at::Tensor& upstream) override {
        Grid<float> slopes = to_grid(upstream);
        const at::Tensor by_centre = at::zeros(upstream.sizes().slice(1));
        const at::Tensor by_width = at::zeros_like(by_centre);
        parallel_for(std::ssize(now_.channels), {}, {}, [&](std::int64_t c) {
            for (std::int64_t i = 0; i < counts_.rows(); ++i) {
                unscale_gradient(now_.channels[c], now_.part(counts_.row(i), c), now_.part(slopes.row(i), c));
                add_bin_gradients(now_.channels[c], *nodes_[i], now_.part(slopes.row(i), c),
                                  now_.part(floats_of(by_centre), c), now_.part(floats_of(by_width), c));
            }
        });
        return torch::autograd::grad({centres(), widths()}, parameters(), {by_centre, by_width});
    }

private:
    Bins now_;
    std::vector<NodeValues> nodes_;
    Grid<float> counts_;
};

} // namespace

std::unique_ptr<Feed> fused_feed(const NetworkSetup& setup) {
    return std::make_unique<FusedFeed>(setup);
}

} // namespace heatprint
