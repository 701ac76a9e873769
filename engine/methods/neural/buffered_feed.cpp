#include "engine/features/histogram/histogram.h"
#include "engine/methods/neural/learnable_feed.h"
#include "engine/methods/neural/tensors.h"

#include <torch/csrc/autograd/autograd.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>

namespace heatprint {
namespace {

/// Room for the nodes of all but a few batches in a hundred.
std::int64_t full_capacity(const Collection& collection, int batch) {
    std::vector<double> sizes(collection.size());
    for (int graph = 0; graph < collection.size(); ++graph)
        sizes[graph] = collection.graph(graph).size;
    const Spread spread = spread_of(sizes);
    return 1 + std::lround(batch * spread.mean + 2.5 * std::sqrt(batch) * spread.deviation);
}

at::Tensor gaussian(const at::Tensor& u) {
    return (-0.5 * u.square()).exp() / std::sqrt(2 * std::numbers::pi);
}

at::Tensor silverman(const at::Tensor& u) {
    const at::Tensor a = u.abs() / std::numbers::sqrt2;
    return 0.5 * (-a).exp() * (a + std::numbers::pi / 4).sin();
}

at::Tensor unit_scaled(const at::Tensor& counts) {
    const at::Tensor totals = counts.sum(2, true);
    const at::Tensor usable = totals.abs() > least_unit_total;
    return counts * usable / at::where(usable, totals, at::ones_like(totals));
}

// The signs are constants here, so that the slope at zero is 1, as it is on either side.
at::Tensor log_scaled(const at::Tensor& counts) {
    const at::Tensor signs = 1 - 2 * (counts < 0).to(at::kFloat);
    return signs * (signs * counts).log1p();
}

class BufferedFeed final : public LearnableFeed {
public:
    BufferedFeed(const NetworkSetup& setup, c10::Device device)
        : LearnableFeed(setup, device), collection_(source().store().collection()), start_(source().bins()),
          device_(device), batch_(setup.batch), capacity_(full_capacity(collection_, batch_)),
          is_resident_(collection_.node_count() * width() * 4 <= setup.device_bytes.value_or(0)),
          owners_({capacity_}, at::TensorOptions(device).dtype(at::kLong)),
          rows_(is_resident_ ? Slot({capacity_}, at::TensorOptions(device).dtype(at::kLong))
                             : Slot({capacity_, width()}, device)),
          silverman_(channels_where([](const ChannelBins& own) { return own.kernel == Kernel::silverman; })),
          unit_(channels_where([](const ChannelBins& own) { return own.scaling == Scaling::unit; })),
          log_(channels_where([](const ChannelBins& own) { return own.scaling == Scaling::log; })) {
        std::vector<float> counts;
        std::ranges::transform(start_.channels, std::back_inserter(counts), &ChannelBins::count);
        in_use_ = (at::arange(start_.rows()).view({1, -1, 1}) < to_tensor(counts, {-1, 1, 1})).to(device);
    }

    bool stage(std::span<const int> graphs, const Task& task) override {
        if (is_resident_ && !resident_.defined())
            resident_ = positions(indices(collection_.size()), collection_.node_count(), task).to(device_);
        graphs_ = std::ssize(graphs);
        std::vector<std::int64_t> owners;
        std::vector<std::int64_t> rows;
        for (std::int64_t i = 0; i < graphs_; ++i) {
            for (std::int64_t node = collection_.first_node[graphs[i]];
                 node < collection_.first_node[graphs[i] + 1]; ++node) {
                owners.push_back(i);
                rows.push_back(node);
            }
        }
        // Spare rows belong to one more graph, which is then dropped.
        const std::int64_t length = std::max(capacity_, std::ssize(owners));
        owners.resize(length, graphs_);
        rows.resize(length, 0);
        rows_.put(is_resident_ ? to_tensor(rows) : positions(graphs, length, task));
        return owners_.put(to_tensor(owners)) && graphs_ == batch_;
    }

    at::Tensor input() override {
        const at::Tensor x = (is_resident_ ? resident_.index_select(0, rows_.get()) : rows_.get())
                                 .view({-1, std::ssize(start_.channels), 1, start_.points()});
        const at::Tensor u = (x - centres()) / widths();
        const at::Tensor weights =
            silverman_.all ? silverman(u) : choose(silverman_, silverman, u, gaussian(u));
        const at::Tensor sums = at::zeros({graphs_ + 1, u.size(1), u.size(2), u.size(3)}, device_)
                                    .index_add(0, owners_.get(), weights);
        const at::Tensor counts = sums.narrow(0, 0, graphs_) * in_use_;
        return choose(log_, log_scaled, counts, choose(unit_, unit_scaled, counts, counts));
    }

    std::vector<at::Tensor> backward(const at::Tensor& input, const at::Tensor& upstream) override {
        return torch::autograd::grad({input}, parameters(), {upstream});
    }

private:
    struct ChannelMask {
        at::Tensor mask;
        bool any;
        bool all;
    };

    [[nodiscard]] std::int64_t width() const { return std::ssize(start_.channels) * start_.points(); }

    [[nodiscard]] ChannelMask channels_where(bool (*test)(const ChannelBins&)) const {
        std::vector<int> flags;
        std::ranges::transform(start_.channels, std::back_inserter(flags), test);
        return {to_tensor(flags, {-1, 1, 1}).to(device_, at::kBool),
                std::ranges::any_of(start_.channels, test), std::ranges::all_of(start_.channels, test)};
    }

    static at::Tensor choose(const ChannelMask& where, at::Tensor (*function)(const at::Tensor&),
                             const at::Tensor& argument, const at::Tensor& otherwise) {
        return where.any ? at::where(where.mask, function(argument), otherwise) : otherwise;
    }

    /// The nodes of `graphs` on the bins' axes, followed by zeros up to `length` rows.
    [[nodiscard]] at::Tensor positions(std::span<const int> graphs, std::int64_t length,
                                       const Task& task) const {
        at::Tensor result = at::zeros({length, width()});
        auto* out = result.data_ptr<float>();
        for (const int graph : graphs) {
            task.check();
            const NodeValues nodes = source().store().sample(graph, task.quiet());
            for (std::int64_t v = 0; v < nodes->rows(); ++v) {
                for (const ChannelBins& own : start_.channels) {
                    for (std::int64_t point = 0; point < own.points(); ++point) {
                        const float x = own.position(point, (*nodes)(v, own.channel * own.points() + point));
                        *out++ = own.clamps ? std::clamp(x, own.low[point], own.high[point]) : x;
                    }
                }
            }
        }
        return result;
    }

    const Collection& collection_;
    const Bins& start_;
    c10::Device device_;
    int batch_;
    std::int64_t capacity_;
    bool is_resident_;
    Slot owners_;
    Slot rows_; ///< The batch's node numbers, or their positions.
    ChannelMask silverman_;
    ChannelMask unit_;
    ChannelMask log_;
    at::Tensor in_use_;
    at::Tensor resident_;
    std::int64_t graphs_ = 0;
};

} // namespace

std::unique_ptr<Feed> buffered_feed(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<BufferedFeed>(setup, device);
}

} // namespace heatprint
