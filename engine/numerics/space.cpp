#include "engine/numerics/space.h"

#include "engine/support/eigen.h"
#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>

namespace heatprint {

double distance_between(std::span<const float> first, std::span<const float> second, Metric metric) {
    const auto a = Eigen::ArrayXf::Map(first.data(), std::ssize(first));
    const auto b = Eigen::ArrayXf::Map(second.data(), std::ssize(second));
    return metric == Metric::euclidean ? (a - b).matrix().norm()
                                       : ((a - b).abs() / (a.abs() + b.abs()).max(1e-30F)).sum();
}

Space::Space(Grid<float> signatures, Metric how, const Task& task)
    : points(std::move(signatures)), metric(how), axes(points, score_count, metric == Metric::canberra, task),
      scores(axes.project(points, task)) {}

float Space::noise() const {
    return metric == Metric::canberra ? 1e-4F : 1e-6F * as_matrix(points).row(0).norm();
}

NeighbourIndex::NeighbourIndex(const Space& space, std::vector<int> members)
    : space_(space), members_(std::move(members)) {
    std::ranges::stable_sort(members_, {}, [&](int graph) { return space.scores(graph, 0); });
    scores_ = rows_of(space.scores, members_);
    if (!members_.empty())
        slack_ = 2e-5F * as_matrix(scores_).rowwise().norm().maxCoeff();
}

// Walks outwards along the first axis, until that alone puts the rest out of reach.
std::vector<Neighbour> NeighbourIndex::search(std::span<const float> point, std::span<const float> score,
                                              int count, int skipped) const {
    using Score = Eigen::Matrix<float, Space::score_count, 1>;
    const Score own = Score::Map(score.data());
    std::vector<Neighbour> found;
    float reach = HUGE_VALF;
    std::int64_t above =
        std::ranges::lower_bound(members_, own[0], {}, [&](int graph) { return space_.scores(graph, 0); }) -
        members_.begin();
    for (std::int64_t below = above - 1; count > 0 && (below >= 0 || above < scores_.rows());) {
        const bool goes_up =
            below < 0 || (above < scores_.rows() && scores_(above, 0) - own[0] <= own[0] - scores_(below, 0));
        const std::int64_t next = goes_up ? above++ : below--;
        if (std::abs(scores_(next, 0) - own[0]) > reach)
            break;
        if (members_[next] == skipped || (Score::Map(&scores_(next, 0)) - own).squaredNorm() > reach * reach)
            continue;
        const Neighbour candidate{distance_between(point, space_.points.row(members_[next]), space_.metric),
                                  members_[next]};
        found.insert(std::ranges::upper_bound(found, candidate.distance, {}, &Neighbour::distance),
                     candidate);
        if (std::ssize(found) < count)
            continue;
        found.resize(count);
        if (found.back().distance == 0)
            break;
        if (space_.metric == Metric::euclidean)
            reach = 1.0001F * static_cast<float>(found.back().distance) + slack_;
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::vector<Neighbour>> NeighbourIndex::nearest(const Grid<float>& signatures, int count,
                                                            const Task& task) const {
    const Grid<float> scores = space_.axes.project(signatures, task);
    std::vector<std::vector<Neighbour>> all(signatures.rows());
    parallel_for(signatures.rows(), task, message("Finding neighbours"), [&](std::int64_t row) {
        all[row] = search(signatures.row(row), scores.row(row), count, -1);
    });
    return all;
}

} // namespace heatprint
