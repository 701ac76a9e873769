#pragma once

#include "engine/graph/column.h"

#include <span>

namespace heatprint {

/// By atomic number, from 1.
std::span<const std::string_view> element_symbols();

/// Whether the categories are, but for a few, symbols of chemical elements. Carbon must be among them,
/// unless the column is called "element".
bool holds_elements(const Column& column);

/// Whether hydrogens are nodes as a rule, and not only here and there.
bool has_hydrogen_nodes(const Column& elements);

} // namespace heatprint
