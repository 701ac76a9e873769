#pragma once

#include "engine/features/histogram/bins.h"

namespace heatprint {

// H[b, p] = Σ over nodes of f((x[p] − μ[b, p]) / σ[b, p]), where f(u) is
//   rectangular  ½ on [−1, 1), and the last bin includes its top edge;
//   Gaussian     exp(−u²/2) / √(2π);
//   Silverman    ½ exp(−|u|/√2) sin(|u|/√2 + π/4).
// `nodes` holds a fingerprint's rows, of which the bins pick their channel.

/// Sets `counts` (bins × points) to H.
void count_nodes(const ChannelBins& bins, const Grid<float>& nodes, std::span<float> counts);

/// Given ∂loss/∂H, adds ∂loss/∂μ and ∂loss/∂σ. Rectangular bins have no gradient.
void add_bin_gradients(const ChannelBins& bins, const Grid<float>& nodes, std::span<const float> upstream,
                       std::span<float> by_centre, std::span<float> by_width);

} // namespace heatprint
