#pragma once

#include "engine/support/names.h"

#include <array>
#include <optional>

namespace heatprint {

enum class NegativeWeights : std::uint8_t { refuse, drop, absolute };
template <>
inline constexpr std::array spellings<NegativeWeights>{"refuse", "drop", "absolute"};

/// Which of a dense weighted graph's edges to keep. Edges that tie at the limit all stay.
enum class Thinning : std::uint8_t { none, threshold, density, top_k };
template <>
inline constexpr std::array spellings<Thinning>{"none", "threshold", "density", "top-k"};

/// The choices that a file may leave open. The defaults follow the file.
struct ImportOptions {
    std::optional<bool> weights;
    std::string weight_column;
    NegativeWeights negative = NegativeWeights::refuse; ///< Non-finite ones go unless this refuses.
    Thinning thinning = Thinning::none;
    double thinning_limit = 0;  ///< The least weight, the share of all pairs, or the edges for each node.
    std::string format;         ///< A FileFormat's id.
    std::optional<bool> header; ///< Whether an edge table's first row names its columns.
    std::string graph_column;   ///< An edge table's column of graph ids, by name or by number from 1.
    std::vector<std::string> node_labels; ///< Node columns to combine into the one label.
    std::string label_table;              ///< The path of a table to join to the graphs.

    bool operator==(const ImportOptions&) const = default;
};

/// What a node column called "label" is renamed to when others combine into the label.
constexpr std::string_view displaced_label = "label in the file";

/// The import stopped at something that ImportOptions can settle.
struct ChoiceNeeded : Error {
    using Error::Error;
};

/// The choice is what to do with negative or non-finite weights.
struct UnusableWeights : ChoiceNeeded {
    using ChoiceNeeded::ChoiceNeeded;
};

} // namespace heatprint
