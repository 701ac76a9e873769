#include "engine/methods/neural/feed.h"
#include "engine/methods/neural/tensors.h"

#include <array>
#include <memory>

namespace heatprint {
namespace {

class FixedFeed final : public Feed {
public:
    FixedFeed(const NetworkSetup& setup, c10::Device device)
        : source_(setup.source), device_(device),
          is_resident_(setup.device_bytes &&
                       graph_count() * source_->bins().cells() * 4 <= *setup.device_bytes),
          slot_(is_resident_ ? Slot({setup.batch}, at::TensorOptions(device).dtype(at::kInt))
                             : Slot(shape(setup.batch), device)) {}

    bool stage(std::span<const int> graphs, const Task& task) override {
        if (is_resident_ && !resident_.defined())
            upload(task);
        return slot_.put(is_resident_ ? to_tensor(graphs) : on_host(graphs, task));
    }

    at::Tensor input() override {
        return is_resident_ ? resident_.index_select(0, slot_.get()).permute({0, 3, 1, 2}) : slot_.get();
    }

    [[nodiscard]] Bins bins() const override { return source_->bins(); }

private:
    [[nodiscard]] std::int64_t graph_count() const { return source_->store().collection().size(); }

    [[nodiscard]] std::array<std::int64_t, 4> shape(std::int64_t graphs) const {
        const Bins& own = source_->bins();
        return {graphs, std::ssize(own.channels), own.rows(), own.points()};
    }

    [[nodiscard]] at::Tensor on_host(std::span<const int> graphs, const Task& task) const {
        at::Tensor values = at::empty(shape(std::ssize(graphs)));
        source_->fill(graphs, floats_of(values), task);
        return values;
    }

    /// Channels last, as the network wants them.
    void upload(const Task& task) {
        constexpr std::int64_t at_once = 512;
        const at::Tensor all = at::empty(shape(graph_count()), device_, at::MemoryFormat::ChannelsLast);
        const auto graphs = indices(graph_count());
        for (std::int64_t first = 0; first < graph_count(); first += at_once) {
            task.check();
            const std::int64_t count = std::min(at_once, graph_count() - first);
            all.narrow(0, first, count)
                .copy_(on_host(std::span(graphs).subspan(first, count), task).to(device_));
        }
        resident_ = all.permute({0, 2, 3, 1});
    }

    SourcePtr source_;
    c10::Device device_;
    bool is_resident_;
    Slot slot_; ///< The batch's graph numbers, or its histograms.
    at::Tensor resident_;
};

} // namespace

std::unique_ptr<Feed> fixed_feed(const NetworkSetup& setup, c10::Device device) {
    return std::make_unique<FixedFeed>(setup, device);
}

} // namespace heatprint
