// NetSimile: the mean, median, deviation, skewness and excess kurtosis of seven features of the
// nodes. It ignores weights.
#include "engine/features/fingerprint/descriptor.h"
#include "engine/graph/structure.h"

#include <algorithm>
#include <array>
#include <utility>

namespace heatprint {
namespace {

constexpr int features = 7;
constexpr int statistics = 5;

/// Degree; clustering; the neighbours' mean of each; edges inside and leaving the egonet; and nodes
/// two hops away.
Grid<double> node_features(const Graph& graph, const Task& task) {
    const auto through = triangles(graph);
    const auto clustered = clustering(graph, through);
    Grid<double> values(features, graph.size);
    parallel_parts(graph.size, graph.is_large() ? 32 : 1, task, {},
                   [&](int, std::int64_t begin, std::int64_t end) {
                       std::vector<int> seen_from(graph.size, -1);
                       for (auto v = static_cast<int>(begin); v < end; ++v) {
                           task.check();
                           const double degree = graph.degree(v);
                           double degrees = 0;
                           double clusterings = 0;
                           double second = 0;
                           seen_from[v] = v;
                           for (const int u : graph.neighbours(v))
                               seen_from[u] = v;
                           for (const int u : graph.neighbours(v)) {
                               degrees += graph.degree(u);
                               clusterings += clustered[u];
                               if (1 + degree + second == graph.size)
                                   continue;
                               for (const int w : graph.neighbours(u))
                                   second += std::exchange(seen_from[w], v) != v ? 1 : 0;
                           }
                           const double divisor = std::max(1.0, degree);
                           for (int i = 0; const double value :
                                           {degree, clustered[v], degrees / divisor, clusterings / divisor,
                                            degree + through[v], degrees - degree - 2 * through[v], second})
                               values(i++, v) = value;
                       }
                   });
    return values;
}

/// Canberra's distance counts rounding noise against a true zero in full, so noise becomes zero.
std::array<double, statistics> describe_values(std::span<double> values) {
    constexpr double noise = 1e-9;
    std::ranges::sort(values);
    const auto [mean, deviation] = spread_of(values);
    const double median = (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
    if (deviation <= noise * mean)
        return {mean, median, 0, 0, 0};
    double skewness = 0;
    double kurtosis = -3;
    for (const double value : values) {
        const double z = (value - mean) / deviation;
        skewness += z * z * z / static_cast<double>(values.size());
        kurtosis += z * z * z * z / static_cast<double>(values.size());
    }
    return {mean, median, deviation, std::abs(skewness) < noise ? 0 : skewness,
            std::abs(kurtosis) < noise ? 0 : kurtosis};
}

class NetSimile final : public Descriptor {
public:
    NetSimile(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Descriptor(std::move(collection), spec, std::move(fitted), message("statistic"),
                     evenly_spaced({1, features * statistics}, features * statistics)) {}

    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        Grid<double> values = node_features(graph, task);
        Approximate result;
        for (int feature = 0; feature < features; ++feature)
            std::ranges::copy(describe_values(values.row(feature)), std::back_inserter(result.values));
        return result;
    }
};

} // namespace

FingerprintKind netsimile_kind() {
    return {.title = message("NetSimile"),
            .method = "NetSimile",
            .defaults = {.name = "netsimile", .pooling = Pooling::sum},
            .has_nodes = false,
            .metric = Metric::canberra,
            .make = construct<NetSimile>};
}

} // namespace heatprint
