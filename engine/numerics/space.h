#pragma once

#include "engine/numerics/metric.h"
#include "engine/numerics/principal_axes.h"

namespace heatprint {

struct Neighbour {
    double distance = 0;
    int graph = 0;

    auto operator<=>(const Neighbour&) const = default;
};

double distance_between(std::span<const float> first, std::span<const float> second, Metric metric);

/// The signatures of a collection, with their leading principal coordinates.
struct Space {
    static constexpr int score_count = 32;

    Space(Grid<float> signatures, Metric how, const Task& task = {});

    [[nodiscard]] int size() const { return static_cast<int>(points.rows()); }
    /// Principal coordinates that are closer than this may differ by rounding alone.
    [[nodiscard]] float noise() const;

    Grid<float> points;
    Metric metric;
    PrincipalAxes axes; ///< For Canberra's distance, of the standardised signatures.
    Grid<float> scores;
};

/// Exact nearest neighbours among some graphs of a space. Distances between principal coordinates
/// are never larger than the true ones, so most graphs are ruled out without a full comparison.
class NeighbourIndex {
public:
    NeighbourIndex(const Space& space, std::vector<int> members);

    /// The nearest first, and not the graph itself.
    [[nodiscard]] std::vector<Neighbour> nearest(int graph, int count) const {
        return search(space_.points.row(graph), space_.scores.row(graph), count, graph);
    }
    /// For each row of signatures from elsewhere.
    [[nodiscard]] std::vector<std::vector<Neighbour>> nearest(const Grid<float>& signatures, int count,
                                                              const Task& task = {}) const;

private:
    [[nodiscard]] std::vector<Neighbour> search(std::span<const float> point, std::span<const float> score,
                                                int count, int skipped) const;

    const Space& space_;
    std::vector<int> members_; ///< By their first coordinate.
    Grid<float> scores_;       ///< In that order.
    float slack_ = 0;          ///< Covers the rounding of the coordinates.
};

} // namespace heatprint
