#pragma once

#include "engine/graph/column.h"
#include "engine/io/lines.h"

#include <span>

namespace heatprint {

/// Reads exactly `values.size()` whole numbers from the current line.
void read_integers(const Lines& lines, std::span<std::int64_t> values);

/// What a TUDataset file must have one line for.
struct TuRows {
    std::int64_t count;
    Message what; ///< Such as "graphs".
};

/// A label file as one categorical column; several labels on a line combine into one.
Column read_tu_labels(Lines lines, std::string name, const TuRows& rows);
/// An attribute file as numeric columns named "attribute 1", "attribute 2" and so on.
std::vector<Column> read_tu_attributes(Lines lines, const TuRows& rows);

} // namespace heatprint
