#pragma once

#include "engine/evaluation/recipe.h"

#include <filesystem>

namespace heatprint {

/// JSON, described in docs/formats.md.
std::string recipe_text(const Recipe& recipe, bool on_one_line = false);
/// Settings that the text leaves out take their defaults. `place` names it in errors.
Recipe parse_recipe(std::string_view text, const std::string& place);

std::string protocol_text(const ProtocolSpec& protocol);
ProtocolSpec parse_protocol(std::string_view text);

void save_recipe(const Recipe& recipe, const std::filesystem::path& path);
Recipe load_recipe(const std::filesystem::path& path);
/// From a command's argument: a file's name, or the JSON itself.
Recipe recipe_from(const std::string& argument);

} // namespace heatprint
