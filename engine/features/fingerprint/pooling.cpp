#include "engine/features/fingerprint/pooling.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <mutex>

namespace heatprint {
namespace {

Approximate node_maxima(const Fingerprint& fingerprint, const Graph& graph, const Task& task) {
    Approximate maxima{std::vector(fingerprint.width(), -HUGE_VAL)};
    fingerprint.stream(
        graph, indices(std::ssize(fingerprint.channels())), task, [&](int channel, const NodeRows& rows) {
            const auto own =
                std::span(maxima.values).subspan(channel * fingerprint.points(), fingerprint.points());
            std::mutex mutex;
            for_tiles(graph.size, rows, task, [&](std::span<const int>, const Grid<float>& values) {
                const std::scoped_lock lock(mutex);
                for (std::int64_t v = 0; v < values.rows(); ++v)
                    std::ranges::transform(own, values.row(v), own.begin(),
                                           [](double a, double b) { return std::max(a, b); });
            });
        });
    return maxima;
}

} // namespace

void normalise(Approximate& trace, int nodes, const std::vector<double>& times, bool is_heat,
               Normalization normalization) {
    for (auto* numbers : {&trace.values, &trace.errors}) {
        for (std::size_t i = 0; normalization == Normalization::complete && i < numbers->size(); ++i) {
            const double t = times[i % times.size()];
            (*numbers)[i] /= std::max(1.0, is_heat ? 1 + (nodes - 1) * std::exp(-t)
                                                   : std::sqrt(std::norm(1.0 + std::polar(nodes - 1.0, -t))));
        }
        if (const double factor = 1.0 / nodes; normalization == Normalization::empty)
            for (double& number : *numbers)
                number *= factor;
    }
}

Pooled pooled_with_errors(const Fingerprint& fingerprint, std::span<const int> graphs,
                          std::optional<Normalization> normalization, const Task& task) {
    const FingerprintSpec& spec = fingerprint.spec();
    if (!spec.is_diffusion())
        normalization.reset();
    if (!normalization && spec.pooling != Pooling::maximum)
        normalization = spec.pooling == Pooling::mean ? Normalization::empty : Normalization::none;
    Pooled result{.values = {std::ssize(graphs), fingerprint.width()}};
    std::once_flag has_errors;
    for_each_graph(fingerprint.collection(), graphs, task, message("Fingerprints"),
                   [&](std::int64_t i, const Task& inner) {
                       const Graph graph = fingerprint.collection().graph(graphs[i]);
                       if (graph.size == 0)
                           return void(std::ranges::fill(result.values.row(i), 0));
                       Approximate own = normalization ? fingerprint.node_sum(graph, inner)
                                                       : node_maxima(fingerprint, graph, inner);
                       normalise(own, graph.size, fingerprint.axis().values, spec.name == "heat",
                                 normalization.value_or(Normalization::none));
                       std::ranges::copy(own.values, result.values.row(i).begin());
                       if (own.errors.empty())
                           return;
                       std::call_once(has_errors, [&] {
                           result.errors = {result.values.rows(), result.values.columns(), 0};
                       });
                       std::ranges::copy(own.errors, result.errors.row(i).begin());
                   });
    return result;
}

} // namespace heatprint
