#include "engine/fingerprint/pooling.h"

#include <algorithm>
#include <cmath>
#include <complex>

namespace heatprint {
namespace {

/// Graphs without nodes get zeros.
Grid<float> for_graphs(const Fingerprint& fingerprint, std::span<const int> graphs, const Task& task,
                       const std::function<void(const Graph&, const Task&, std::span<float>)>& fill) {
    Grid<float> result(std::ssize(graphs), fingerprint.width());
    const Task inner = graphs.size() > 1 ? task.quiet() : task;
    parallel_for(result.rows(), task, message("Fingerprints"), [&](std::int64_t i) {
        if (const Graph graph = fingerprint.collection().graph(graphs[i]); graph.size > 0)
            fill(graph, inner, result.row(i));
        else
            std::ranges::fill(result.row(i), 0);
    });
    return result;
}

Grid<float> sums(const Fingerprint& fingerprint, std::span<const int> graphs, bool averaged,
                 const Task& task) {
    return for_graphs(
        fingerprint, graphs, task, [&](const Graph& graph, const Task& inner, std::span<float> out) {
            const double factor = averaged ? 1.0 / graph.size : 1;
            std::ranges::transform(fingerprint.node_sum(graph, inner), out.begin(),
                                   [factor](double sum) { return static_cast<float>(sum * factor); });
        });
}

} // namespace

Grid<float> pooled(const Fingerprint& fingerprint, std::span<const int> graphs, const Task& task) {
    if (fingerprint.spec().pooling != Pooling::maximum)
        return sums(fingerprint, graphs, fingerprint.spec().pooling == Pooling::mean, task);
    return for_graphs(fingerprint, graphs, task,
                      [&](const Graph& graph, const Task& inner, std::span<float> out) {
                          const Grid<float> values = fingerprint.nodes(graph, inner);
                          std::ranges::fill(out, -HUGE_VALF);
                          for (int v = 0; v < graph.size; ++v)
                              std::ranges::transform(out, values.row(v), out.begin(), std::ranges::max);
                      });
}

Grid<float> traces(const Fingerprint& fingerprint, std::span<const int> graphs, Normalization normalization,
                   const Task& task) {
    if (normalization != Normalization::complete)
        return sums(fingerprint, graphs, normalization == Normalization::empty, task);
    const bool is_heat = fingerprint.spec().name == "heat";
    std::vector<std::complex<double>> decay;
    for (const double t : fingerprint.axis().values)
        decay.push_back(is_heat ? std::exp(-t) : std::polar(1.0, -t));
    return for_graphs(
        fingerprint, graphs, task, [&](const Graph& graph, const Task& inner, std::span<float> out) {
            const auto trace = fingerprint.node_sum(graph, inner);
            for (std::size_t i = 0; i < out.size(); ++i)
                out[i] = static_cast<float>(
                    trace[i] /
                    std::max(1.0, std::sqrt(std::norm(1.0 + (graph.size - 1.0) * decay[i % decay.size()]))));
        });
}

} // namespace heatprint
