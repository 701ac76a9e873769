#include "engine/graph/target.h"

#include "engine/support/numbers.h"

#include <algorithm>
#include <cmath>
#include <format>

namespace heatprint {

Column choose_target(const Collection& collection, const std::string& name, TargetKind kind) {
    if (name.empty() && collection.target.empty())
        return {.values = std::vector(collection.size(), missing)};
    const Column& column = require_column(collection.graph_columns, name.empty() ? collection.target : name);
    column.require_sound();
    if (kind == TargetKind::automatic)
        return column;
    return kind == TargetKind::classes ? as_categories(column) : as_numbers(column);
}

Column target_groups(const Column& target, int groups) {
    if (target.is_categorical())
        return target;
    std::vector<double> sorted;
    for (const int row : labelled_rows(target))
        sorted.push_back(target.values[row]);
    std::ranges::sort(sorted);

    // Equal values stay together, so heavy ties give fewer groups.
    Column result{.name = target.name, .values = target.values};
    std::vector<double> tops;
    auto first = sorted.begin();
    for (int group = 1; group <= groups && first != sorted.end(); ++group) {
        const double top = sorted[(sorted.size() * group - 1) / groups];
        if (top < *first)
            continue;
        tops.push_back(top);
        result.categories.push_back(*first == top ? std::format("{:.3g}", top)
                                                  : std::format("{:.3g} … {:.3g}", *first, top));
        first = std::ranges::upper_bound(sorted, top);
    }
    for (double& value : result.values)
        if (!std::isnan(value))
            value = static_cast<double>(std::ranges::lower_bound(tops, value) - tops.begin());
    return result;
}

std::vector<int> labelled_rows(const Column& column) {
    auto rows = indices(std::ssize(column.values));
    std::erase_if(rows, [&](int row) { return std::isnan(column.values[row]); });
    return rows;
}

} // namespace heatprint
