#pragma once

#include "engine/api/array.h"
#include "engine/support/grid.h"
#include "engine/support/task.h"

namespace heatprint::api {

/// How an Array is worked out, a stretch of graphs at a time.
struct ArraySource {
    /// The values of some of the graphs, in order.
    using Rows = std::function<std::vector<Grid<float>>(std::span<const int> graphs, const Task&)>;

    std::vector<std::int64_t> shape;
    std::vector<int> graphs;
    Rows rows;
    std::vector<std::string> column_names;
    bool is_one_by_one = false; ///< For graphs whose values would not fit in memory together.
    /// Optional: a note for when all values are known.
    std::function<Message()> closing_note;
};

inline Array array_of(ArraySource source) {
    return Array(std::make_shared<const ArraySource>(std::move(source)));
}

/// One part, without a copy.
inline std::vector<Grid<float>> single_part(Grid<float> part) {
    std::vector<Grid<float>> parts;
    parts.push_back(std::move(part));
    return parts;
}

} // namespace heatprint::api
