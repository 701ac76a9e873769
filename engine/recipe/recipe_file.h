#pragma once

#include "engine/recipe/recipe.h"

#include <filesystem>

namespace heatprint {

/// Indented JSON, described in docs/formats.md.
std::string recipe_text(const Recipe& recipe);
/// Settings that the text leaves out take their defaults. `place` names it in errors.
Recipe parse_recipe(std::string_view text, const std::string& place);

void save_recipe(const Recipe& recipe, const std::filesystem::path& path);
Recipe load_recipe(const std::filesystem::path& path);

} // namespace heatprint
