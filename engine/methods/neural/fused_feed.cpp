#include "engine/features/histogram/counter.h"
#include "engine/features/histogram/histogram.h"
#include "engine/features/histogram/kernels.h"
#include "engine/methods/neural/learnable_feed.h"
#include "engine/methods/neural/tensors.h"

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
        graphs_.assign(graphs.begin(), graphs.end());
        task_ = task.quiet();
        const FingerprintStore& store = source().store();
        for_each_graph(store.collection(), graphs, task_, {}, [&](std::int64_t i, const Task& inner) {
            nodes_[i] =
                store.collection().graph(graphs[i]).is_large() ? nullptr : store.sample(graphs[i], inner);
            nodes_[i] ? fill_counts(now_.channels, *nodes_[i], counts_.row(i))
                      : Counter(store).fill(now_.channels, graphs[i], counts_.row(i), inner);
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
        const auto add = [&](std::int64_t i, std::size_t c, const Grid<float>& nodes,
                             const ChannelBins& bins) {
            add_bin_gradients(bins, nodes, now_.part(slopes.row(i), c), now_.part(floats_of(by_centre), c),
                              now_.part(floats_of(by_width), c));
        };
        parallel_for(std::ssize(now_.channels), {}, {}, [&](std::int64_t c) {
            for (std::int64_t i = 0; i < counts_.rows(); ++i) {
                unscale_gradient(now_.channels[c], now_.part(counts_.row(i), c), now_.part(slopes.row(i), c));
                if (nodes_[i])
                    add(i, c, *nodes_[i], now_.channels[c]);
            }
        });
        // On one thread, so that the tiles of a streamed graph add up in order.
        for (std::int64_t i = 0; i < counts_.rows(); ++i)
            if (!nodes_[i])
                on_this_thread([&] {
                    visit_nodes(source().store(), now_.channels, graphs_[i], task_,
                                [&](std::size_t c, std::span<const int>, const Grid<float>& nodes,
                                    const ChannelBins& bins) { add(i, c, nodes, bins); });
                });
        return torch::autograd::grad({centres(), widths()}, parameters(), {by_centre, by_width});
    }

private:
    Bins now_;
    std::vector<int> graphs_;
    Task task_;
    std::vector<NodeValues> nodes_; ///< Null for a large graph, which is streamed again.
    Grid<float> counts_;
};

} // namespace

std::unique_ptr<Feed> fused_feed(const NetworkSetup& setup) {
    return std::make_unique<FusedFeed>(setup);
}

} // namespace heatprint
