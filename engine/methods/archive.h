#pragma once

#include "engine/support/grid.h"
#include "engine/support/numbers.h"

#include <map>
#include <optional>
#include <string>

namespace heatprint {

using Weights = std::map<std::string, Grid<float>>;

/// Fitted parameters by name, on their way to or from a file. The getters throw unless there is such an
/// entry.
struct Archive {
    Weights arrays;
    std::map<std::string, std::vector<std::uint64_t>> key_lists;
    std::map<std::string, double> numbers;

    [[nodiscard]] const Grid<float>& array(const std::string& name, std::optional<std::int64_t> rows,
                                           std::optional<std::int64_t> columns) const;
    [[nodiscard]] std::vector<float> row(const std::string& name, std::optional<std::int64_t> length) const;
    /// Empty if there is none.
    [[nodiscard]] std::vector<std::uint64_t> keys(const std::string& name) const;
    [[nodiscard]] double number(const std::string& name, Range limits) const;

    void add_row(const std::string& name, std::span<const float> values);
};

/// Throws, naming the parameter, unless it `fits`.
void require_fitting(bool fits, const std::string& name);

} // namespace heatprint
