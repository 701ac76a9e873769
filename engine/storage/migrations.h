#pragma once

#include "engine/evaluation/recipe.h"
#include "engine/io/json_fields.h"
#include "engine/methods/archive.h"

#include <filesystem>

// Each turns what an earlier version stored into today's record, which the one reader then reads.

namespace heatprint {

/// From versions 1 to 3, which told learners apart by flags.
Json migrate_recipe(Json record);

/// An empty group meant none in those versions.
void keep_earlier_splits(ProtocolSpec& protocol);
/// A recipe that was tuned by hand must go on hiding the fifth that it was tuned without, or say that it
/// cannot.
void keep_earlier_fifth(Recipe& recipe);

/// From model versions 1 and 2, which kept all parameters in arrays of floats.
void migrate_model(Json& record, Archive& archive);

/// From a run in a project of version 1.
Json migrate_run(Json record);

/// From a benchmark's plan of version 1, which lies in `folder`.
Json migrate_plan(Json record, const std::filesystem::path& folder);

} // namespace heatprint
