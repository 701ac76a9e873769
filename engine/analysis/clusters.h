#pragma once

#include "engine/graph/column.h"
#include "engine/numerics/space.h"

#include <optional>

namespace heatprint {

constexpr int max_clusters = 64;

/// The column "cluster": k-means on the principal coordinates, numbered from the largest. Without a
/// `count`, that from 2 to 10 with the best mean silhouette. Equal signatures share a cluster, so
/// there may be fewer than were asked for.
Column find_clusters(const Space& space, std::optional<int> count, const Task& task = {});

/// The column "outlier": each graph's mean distance to its five nearest others, which in a large
/// collection are sought in a fixed sample.
Column outlier_scores(const Space& space, const Task& task = {});

} // namespace heatprint
