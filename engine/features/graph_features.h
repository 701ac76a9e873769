#pragma once

#include "engine/graph/collection.h"
#include "engine/numerics/feature_table.h"
#include "engine/support/grid.h"
#include "engine/support/names.h"

#include <array>

namespace heatprint {

// The explicit features φ of three graph kernels, K(G, H) = ⟨φ(G), φ(H)⟩. All ignore weights.
//   ShortestPath  counts ordered pairs of nodes by their labels and finite distance.
//   WL            counts the colours of each round of Weisfeiler–Leman refinement.
//   WL-OA         is Σ min(a, b) over those counts, and min(a, b) = Σₖ [a > k][b > k].
// A feature's key is a hash, so it means the same in every collection.
enum class GraphKernel : std::uint8_t { shortest_path, wl, wl_oa };
template <>
inline constexpr std::array spellings<GraphKernel>{"ShortestPath", "WL", "WL-OA"};

constexpr int default_wl_rounds = 5;
constexpr int max_wl_rounds = 7;

struct FeatureSpec {
    GraphKernel kernel = GraphKernel::wl;
    int rounds = default_wl_rounds;
    std::vector<std::string> label_columns; ///< Without any, all nodes have one label.
    bool normalised = true;                 ///< To unit length.
};

FeatureTable count_features(const Collection& collection, std::span<const int> graphs,
                            const FeatureSpec& spec, const Task& task = {});

/// ⟨φ(G), weights⟩ for each of `graphs`. `weights` has a row for each of the ascending `keys`.
Grid<float> weigh_features(const Collection& collection, std::span<const int> graphs, const FeatureSpec& spec,
                           std::span<const std::uint64_t> keys, const Grid<float>& weights,
                           const Task& task = {});

/// Sorts the keys with their rows. Rows of equal keys add up, and rows of zeros go.
void sort_weights(std::vector<std::uint64_t>& keys, Grid<float>& weights);

/// A bound on the number of entries in the collection's table.
double max_features(const Collection& collection, GraphKernel kernel);

} // namespace heatprint
