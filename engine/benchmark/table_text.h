#pragma once

#include "engine/benchmark/standings.h"

#include <filesystem>

namespace heatprint {

/// A record for each cell, with all its figures.
std::string json_table(const Standings& table);
std::string csv_table(const Standings& table);
/// The scores, and then a table for each cost.
std::string markdown_table(const Standings& table, bool with_costs = true);
/// The scores as a tabular, which needs the package booktabs.
std::string latex_table(const Standings& table);

/// By the extension: .csv, .md or .tex.
void save_table(const Standings& table, const std::filesystem::path& path);

} // namespace heatprint
