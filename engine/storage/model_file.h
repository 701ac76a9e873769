#pragma once

#include "engine/methods/model.h"

#include <filesystem>

namespace heatprint {

/// A model for each of one or several targets. The file is JSON and plain numbers, so opening it runs no
/// code.
void save_models(const std::vector<ModelPtr>& models, const std::filesystem::path& path);
std::vector<ModelPtr> load_models(const std::filesystem::path& path);

/// The model of that target, in any letter case; null if there is none.
ModelPtr find_model(const std::vector<ModelPtr>& models, const std::string& target);

/// The file of one model, as bytes.
void write_model(const Model& model, std::ostream& out);
Model parse_model(std::string_view bytes);

} // namespace heatprint
