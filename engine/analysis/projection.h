#pragma once

#include "engine/numerics/space.h"
#include "engine/support/names.h"

#include <array>

namespace heatprint {

enum class Projection : std::uint8_t { pca, umap };
template <>
inline constexpr std::array spellings<Projection>{"pca", "umap"};

/// Two coordinates for each graph. UMAP is igraph's, on a few thousand distinct graphs; any others
/// go between their nearest among those.
Grid<float> project(const Space& space, Projection projection, const Task& task = {});

} // namespace heatprint
