#pragma once

#include "engine/evaluation/recipe.h"

#include <filesystem>

namespace heatprint {

/// JSON, described in docs/stored-files.md.
std::string recipe_text(const Recipe& recipe, bool on_one_line = false);
/// Settings that the text leaves out take their defaults. `place` names it in errors.
Recipe parse_recipe(std::string_view text, const std::string& place);

void save_recipe(const Recipe& recipe, const std::filesystem::path& path);
Recipe load_recipe(const std::filesystem::path& path);
/// From a file's name, or the JSON itself.
Recipe recipe_from(const std::string& path_or_text);

} // namespace heatprint
