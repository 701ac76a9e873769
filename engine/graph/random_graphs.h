#pragma once

#include "engine/graph/builder.h"
#include "engine/support/names.h"

#include <array>

namespace heatprint {

enum class GraphModel : std::uint8_t { regular, erdos_renyi, block, small_world, preferential };
template <>
inline constexpr std::array spellings<GraphModel>{"regular", "erdos-renyi", "block", "small-world",
                                                  "preferential"};

/// A collection from random models. As a path it reads "generate:erdos-renyi+block:nodes=64:degree=10".
struct GeneratorSpec {
    std::vector<GraphModel> models; ///< They take turns; if there are several, they are the classes.
    int graphs = 200;
    int nodes = 30;
    bool poisson = false; ///< Each graph's size is drawn around `nodes`.
    double degree = 4;    ///< The mean; a small world and preferential attachment take an even one.
    int blocks = 4;
    double mixing = 0.2;       ///< The share of edges between blocks.
    double rewiring = 0.1;     ///< Of a small world's edges.
    int cliques = 3;           ///< With one model, the target counts the cliques of this size; 0 for none.
    bool standardised = false; ///< That count, over the collection.
    int seed = 0;
};

constexpr std::string_view generator_prefix = "generate:";

std::string generator_path(const GeneratorSpec& spec);
/// From such a path without its prefix.
GeneratorSpec parse_generator(std::string_view text);
/// Throws, naming the setting, if no such graphs exist or they are too many.
void validate(const GeneratorSpec& spec);
Collection generate(const GeneratorSpec& spec, const Task& task = {});
CollectionParts generated_parts(const GeneratorSpec& spec, const Task& task = {});

} // namespace heatprint
