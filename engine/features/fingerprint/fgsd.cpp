// FGSD: the histogram of all n² distances Sᵤᵥ = L⁺ᵤᵤ + L⁺ᵥᵥ − 2L⁺ᵤᵥ, with L = D − A. Within a
// component they are effective resistances. Those outside the range are dropped.
#include "engine/features/fingerprint/descriptor.h"
#include "engine/graph/components.h"

#include <Eigen/Cholesky>

namespace heatprint {
namespace {

constexpr int max_fgsd_nodes = 10'000;
/// Whole distances lie on bin edges, and must not fall to either side by rounding.
constexpr double nudge = 1e-9;

/// The lower triangle of L⁺ = (L + cJ/n)⁻¹ − J/(cn), where J is all ones and c the mean degree.
Eigen::MatrixXd pseudo_inverse(const Graph& connected, const Task& task) {
    const Eigen::Index n = connected.size;
    Eigen::MatrixXd matrix = Eigen::MatrixXd::Zero(n, n);
    for (int v = 0; v < n; ++v) {
        for (std::int64_t slot = connected.offsets[v]; slot < connected.offsets[v + 1]; ++slot) {
            matrix(connected.targets[slot], v) = -connected.weight(slot);
            matrix(v, v) += connected.weight(slot);
        }
    }
    const double scale = n > 1 ? matrix.diagonal().mean() : 1;
    matrix.array() += scale / static_cast<double>(n);
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> factor(matrix);
    if (factor.info() != Eigen::Success)
        throw Error(message("the edge weights span too many orders of magnitude for FGSD"));
    // Columns from j on need only the factor's trailing block.
    constexpr Eigen::Index at_once = 64;
    Eigen::MatrixXd inverse = Eigen::MatrixXd::Identity(n, n);
    parallel_for((n + at_once - 1) / at_once, task, {}, [&](std::int64_t block) {
        const Eigen::Index first = block * at_once;
        auto columns = inverse.block(first, first, n - first, std::min(at_once, n - first));
        const auto trailing = matrix.bottomRightCorner(n - first, n - first);
        trailing.triangularView<Eigen::Lower>().solveInPlace(columns);
        trailing.transpose().triangularView<Eigen::Upper>().solveInPlace(columns);
    });
    inverse.array() -= 1 / (scale * static_cast<double>(n));
    return inverse;
}

class Fgsd final : public Descriptor {
public:
    Fgsd(CollectionPtr collection, const FingerprintSpec& spec, std::vector<Signal> fitted)
        : Descriptor(std::move(collection), spec, std::move(fitted), message("distance"),
                     evenly_spaced({spec.range.at(0.5 / spec.points), spec.range.at(1 - 0.5 / spec.points)},
                                   spec.points)) {}

    [[nodiscard]] Approximate node_sum(const Graph& graph, const Task& task) const override {
        if (graph.size > max_fgsd_nodes)
            throw Error(message("FGSD compares all pairs of nodes, and takes graphs of up to %1; one has %2",
                                max_fgsd_nodes, graph.size));
        std::vector<double> counts(points(), 0);
        const Range range = spec().range;
        const double bins_per_unit = spec().points / std::max(nudge, range.length());
        const auto count = [&](double distance, double times) {
            if (distance + nudge >= range.low && distance - nudge <= range.high)
                counts[std::min(points() - 1, static_cast<std::int64_t>((distance + nudge - range.low) *
                                                                        bins_per_unit))] += times;
        };
        count(0, graph.size);
        const Collection parts = split_components(graph).parts;
        std::vector<double> earlier;
        for (int part = 0; part < parts.size(); ++part) {
            const Eigen::MatrixXd inverse = pseudo_inverse(parts.graph(part), task);
            const Eigen::VectorXd own = inverse.diagonal();
            for (Eigen::Index v = 0; v < own.size(); ++v) {
                for (Eigen::Index u = v + 1; u < own.size(); ++u)
                    count(own[u] + own[v] - 2 * inverse(u, v), 2);
                for (const double other : earlier)
                    count(own[v] + other, 2);
            }
            earlier.insert(earlier.end(), own.begin(), own.end());
        }
        return {counts};
    }
};

} // namespace

FingerprintKind fgsd_kind() {
    return {.title = message("FGSD"),
            .method = "FGSD",
            .defaults = {.name = "fgsd", .range = {0, 20}, .points = 200, .pooling = Pooling::sum},
            .axis_title = message("Distances"),
            .limits = {0, 1e9},
            .has_nodes = false,
            .make = construct<Fgsd>};
}

} // namespace heatprint
