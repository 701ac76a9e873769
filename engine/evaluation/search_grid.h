#pragma once

#include "engine/evaluation/recipe.h"

namespace heatprint {

/// Values to try for some settings; an empty list keeps the recipe's own.
struct SearchGrid {
    std::vector<Kernel> kernels;
    std::vector<int> bins;
    std::vector<double> widths;
    std::vector<double> rates;

    /// The number of combinations.
    [[nodiscard]] std::size_t size() const;
};

/// Every combination, each validated.
std::vector<Recipe> expand_grid(const Recipe& base, const SearchGrid& grid);

/// The settings that a grid can vary, in words.
Message grid_point_title(const Recipe& recipe);

} // namespace heatprint
