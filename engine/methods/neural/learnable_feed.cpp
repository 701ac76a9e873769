#include "engine/methods/neural/learnable_feed.h"

#include "engine/methods/neural/tensors.h"

#include <algorithm>

namespace heatprint {
namespace {

/// The paper trains FEATHER's μ and σ directly, where σ₀ = 1/30 makes g thirty.
constexpr double gain = 30;
constexpr double max_stretch = 4;

at::Tensor stacked(const Bins& bins, Grid<float> ChannelBins::* field) {
    at::Tensor values = at::ones({std::ssize(bins.channels), bins.rows(), bins.points()});
    for (std::size_t c = 0; c < bins.channels.size(); ++c)
        std::ranges::copy((bins.channels[c].*field).flat(), bins.part(floats_of(values), c).begin());
    return values;
}

void unstack(const at::Tensor& values, Grid<float> ChannelBins::* field, Bins& bins) {
    const at::Tensor host = values.cpu();
    for (std::size_t c = 0; c < bins.channels.size(); ++c)
        std::ranges::copy(bins.part(floats_of(host), c), (bins.channels[c].*field).data());
}

} // namespace

LearnableFeed::LearnableFeed(const NetworkSetup& setup, c10::Device device)
    : source_(setup.source), first_centres_(stacked(source_->bins(), &ChannelBins::centres).to(device)),
      first_widths_(stacked(source_->bins(), &ChannelBins::widths).to(device)),
      shifts_(at::zeros_like(first_centres_).requires_grad_()),
      stretches_(at::zeros_like(first_centres_).requires_grad_()) {}

at::Tensor LearnableFeed::centres() const {
    return at::addcmul(first_centres_, first_widths_, shifts_, gain);
}

at::Tensor LearnableFeed::widths() const {
    return first_widths_ * (gain * stretches_).clamp(-max_stretch, max_stretch).exp();
}

Bins LearnableFeed::bins() const {
    const c10::NoGradGuard no_gradients;
    Bins learnt = source_->bins();
    unstack(centres(), &ChannelBins::centres, learnt);
    unstack(widths(), &ChannelBins::widths, learnt);
    return learnt;
}

} // namespace heatprint
