#pragma once

#include "engine/fingerprint/fingerprint.h"

#include <array>

namespace heatprint {

/// NetLSD's divisors for a trace: none, that of the empty graph, or that of the complete graph.
enum class Normalization : std::uint8_t { none, empty, complete };
template <>
inline constexpr std::array spellings<Normalization>{"none", "empty", "complete"};

/// A row for each of `graphs`: the fingerprint pooled over nodes, as its spec says.
Grid<float> pooled(const Fingerprint& fingerprint, std::span<const int> graphs, const Task& task = {});

/// A row for each of `graphs`: the trace of a heat or wave fingerprint. `complete` divides by
/// 1 + (n − 1)e^(−t), or for the wave by the larger of 1 and |1 + (n − 1)e^(−it)|.
Grid<float> traces(const Fingerprint& fingerprint, std::span<const int> graphs, Normalization normalization,
                   const Task& task = {});

} // namespace heatprint
