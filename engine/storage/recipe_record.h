#pragma once

#include "engine/evaluation/recipe.h"
#include "engine/io/json_fields.h"

// Recipes and their parts as JSON, for the files that hold them. docs/stored-files.md describes it.

namespace heatprint {

constexpr int recipe_version = 4;

Json recipe_record(const Recipe& recipe);
/// Of any version. Settings that it leaves out take their defaults.
Recipe read_recipe(const Json& record);
/// The same for the recipe of a result, which keeps the splits that it had in its version.
Recipe read_recipe_of_result(const Json& record);

/// With every setting spelled out, so that no later change of a default reaches a model.
Json method_record(const Method& method);
Method read_method(const Json& record);

Json protocol_record(const ProtocolSpec& protocol);
ProtocolSpec read_protocol(const Json& record);

} // namespace heatprint
