#include "engine/analysis/clusters.h"

#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace heatprint {
namespace {

using Points = Eigen::Matrix<float, Space::score_count, Eigen::Dynamic>;
using PointsView = Eigen::Map<const Points>;

constexpr int max_fitted = 5000;
constexpr int max_judged = 1000;
constexpr int starts = 6;

PointsView as_points(const Grid<float>& scores) {
    return {scores.data(), Space::score_count, scores.rows()};
}

struct Partition {
    Points centres;
    double inertia = HUGE_VAL;

    /// The nearest centre, and its squared distance.
    [[nodiscard]] std::pair<int, float> place(const PointsView& points, Eigen::Index i) const {
        int nearest = 0;
        const float gap = (centres.colwise() - points.col(i)).colwise().squaredNorm().minCoeff(&nearest);
        return {nearest, gap};
    }
};

/// Lloyd's iteration from a k-means++ start.
Partition k_means(const PointsView& points, int count, std::uint64_t seed, float noise) {
    std::mt19937_64 random(seed);
    Partition result{points.col(std::uniform_int_distribution<Eigen::Index>(0, points.cols() - 1)(random))};
    Eigen::ArrayXf gaps = Eigen::ArrayXf::Constant(points.cols(), HUGE_VALF);
    while (result.centres.cols() < count) {
        gaps = gaps.min(
            (points.colwise() - result.centres.rightCols<1>()).colwise().squaredNorm().transpose().array());
        gaps = (gaps > noise * noise).select(gaps, 0);
        if (gaps.maxCoeff() == 0)
            break;
        result.centres.conservativeResize(Eigen::NoChange, result.centres.cols() + 1);
        result.centres.rightCols<1>() =
            points.col(std::discrete_distribution<Eigen::Index>(gaps.begin(), gaps.end())(random));
    }
    for (int round = 0; round < 100; ++round) {
        Points sums = Points::Zero(Space::score_count, result.centres.cols());
        Eigen::ArrayXf sizes = Eigen::ArrayXf::Zero(sums.cols());
        double inertia = 0;
        for (Eigen::Index i = 0; i < points.cols(); ++i) {
            const auto [cluster, gap] = result.place(points, i);
            sums.col(cluster) += points.col(i);
            ++sizes[cluster];
            inertia += gap;
        }
        if (inertia >= 0.9999 * std::exchange(result.inertia, inertia))
            break;
        result.centres = sums * sizes.max(1).inverse().matrix().asDiagonal();
    }
    return result;
}

double mean_silhouette(const PointsView& points, const Partition& partition) {
    std::vector<int> clusters(points.cols());
    Eigen::ArrayXf sizes = Eigen::ArrayXf::Zero(partition.centres.cols());
    for (Eigen::Index i = 0; i < points.cols(); ++i)
        ++sizes[clusters[i] = partition.place(points, i).first];
    // A few far outliers would otherwise make the best score of all: they, against everything else.
    sizes = (sizes >= std::max(2.0F, static_cast<float>(points.cols()) / 50)).select(sizes, 0);
    double total = 0;
    for (Eigen::Index i = 0; i < points.cols() && (sizes > 0).count() > 1; ++i) {
        Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(sizes.size());
        for (Eigen::Index j = 0; j < points.cols(); ++j)
            sums[clusters[j]] += (points.col(i) - points.col(j)).norm();
        const float inside = std::exchange(sums[clusters[i]], HUGE_VALF) / (sizes[clusters[i]] - 1);
        const float outside = (sizes > 0).select(sums / sizes, HUGE_VALF).minCoeff();
        total += sizes[clusters[i]] > 1 ? (outside - inside) / std::max(inside, outside) : 0;
    }
    return total / static_cast<double>(points.cols());
}

} // namespace

Column find_clusters(const Space& space, std::optional<int> count, const Task& task) {
    const Grid<float> fitted = rows_of(space.scores, fixed_sample(space.size(), max_fitted));
    const Grid<float> judged = rows_of(space.scores, fixed_sample(space.size(), max_judged));
    const float noise = space.noise();
    const int least = count.value_or(2);
    std::vector<std::pair<double, Partition>> tries(count.value_or(10) - least + 1);
    parallel_for(std::ssize(tries), task, message("Clustering"), [&](std::int64_t i) {
        auto& [silhouette, best] = tries[i];
        for (int start = 0; start < starts; ++start) {
            task.check();
            if (Partition own = k_means(as_points(fitted), least + static_cast<int>(i), start, noise);
                own.inertia < best.inertia)
                best = std::move(own);
        }
        silhouette = count ? 0 : mean_silhouette(as_points(judged), best);
    });
    const Partition& chosen =
        std::ranges::max_element(tries, {}, [](const auto& own) { return own.first; })->second;
    std::vector<int> clusters(space.size());
    std::vector<int> sizes(chosen.centres.cols(), 0);
    for (int graph = 0; graph < space.size(); ++graph)
        ++sizes[clusters[graph] = chosen.place(as_points(space.scores), graph).first];
    auto order = indices(std::ssize(sizes));
    std::ranges::stable_sort(order, std::greater(), [&](int cluster) { return sizes[cluster]; });
    Column column{.name = "cluster"};
    for (const int cluster : clusters)
        column.values.push_back(static_cast<double>(std::ranges::find(order, cluster) - order.begin()));
    for (const int cluster : order)
        if (sizes[cluster] > 0)
            column.categories.push_back(std::to_string(column.categories.size()));
    return column;
}

Column outlier_scores(const Space& space, const Task& task) {
    const NeighbourIndex index(space, fixed_sample(space.size(), 8192));
    Column column{.name = "outlier", .values = std::vector(space.size(), 0.0)};
    parallel_for(space.size(), task, message("Ranking outliers"), [&](std::int64_t graph) {
        const auto neighbours = index.nearest(static_cast<int>(graph), 5);
        for (const Neighbour& neighbour : neighbours)
            column.values[graph] += neighbour.distance / static_cast<double>(neighbours.size());
        column.values[graph] = static_cast<float>(column.values[graph]);
    });
    return column;
}

} // namespace heatprint
