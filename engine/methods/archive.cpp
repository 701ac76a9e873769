#include "engine/methods/archive.h"

#include "engine/support/message.h"

namespace heatprint {

void require_fitting(bool fits, const std::string& name) {
    if (!fits)
        throw Error(message("the model's weights %1 do not fit its recipe", in_quotes(name)));
}

const Grid<float>& Archive::array(const std::string& name, std::optional<std::int64_t> rows,
                                  std::optional<std::int64_t> columns) const {
    require_fitting(arrays.contains(name), name);
    const Grid<float>& found = arrays.at(name);
    require_fitting(found.rows() == rows.value_or(found.rows()), name);
    require_fitting(found.columns() == columns.value_or(found.columns()), name);
    return found;
}

std::vector<float> Archive::row(const std::string& name, std::optional<std::int64_t> length) const {
    const auto values = array(name, 1, length).flat();
    return {values.begin(), values.end()};
}

std::vector<std::uint64_t> Archive::keys(const std::string& name) const {
    return key_lists.contains(name) ? key_lists.at(name) : std::vector<std::uint64_t>();
}

double Archive::number(const std::string& name, Range limits) const {
    require_fitting(numbers.contains(name), name);
    const double value = numbers.at(name);
    require_fitting(value >= limits.low && value <= limits.high, name);
    return value;
}

void Archive::add_row(const std::string& name, std::span<const float> values) {
    Grid<float> grid(1, std::ssize(values));
    std::ranges::copy(values, grid.data());
    arrays[name] = std::move(grid);
}

} // namespace heatprint
