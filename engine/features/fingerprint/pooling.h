#pragma once

#include "engine/features/fingerprint/fingerprint.h"

#include <optional>

namespace heatprint {

/// A row for each graph, with the error of each value; `errors` is empty if all are exact.
struct Pooled {
    Grid<float> values;
    Grid<float> errors;
};

/// The fingerprint pooled over nodes, as its spec says. With a `normalization`, heat and waves give
/// their traces instead: `complete` divides by 1 + (n − 1)e^(−t), or for the wave by the larger of
/// 1 and |1 + (n − 1)e^(−it)|. Graphs without nodes get zeros.
Pooled pooled_with_errors(const Fingerprint& fingerprint, std::span<const int> graphs,
                          std::optional<Normalization> normalization, const Task& task = {});

inline Grid<float> pooled(const Fingerprint& fingerprint, std::span<const int> graphs,
                          const Task& task = {}) {
    return pooled_with_errors(fingerprint, graphs, {}, task).values;
}

inline Grid<float> traces(const Fingerprint& fingerprint, std::span<const int> graphs,
                          Normalization normalization, const Task& task = {}) {
    return pooled_with_errors(fingerprint, graphs, normalization, task).values;
}

/// Turns a trace of a graph of `nodes` nodes at these times into a normalised one.
void normalise(Approximate& trace, int nodes, const std::vector<double>& times, bool is_heat,
               Normalization normalization);

} // namespace heatprint
