#pragma once

#include "engine/graph/import_options.h"
#include "engine/io/json_fields.h"

#include <filesystem>

namespace heatprint {

/// Where graphs come from and how they are read, as members of `json`. Files are named by their way
/// from `folder` too, so that they can either move with it or stay where they are.
void write_data_record(const std::vector<std::string>& paths, const ImportOptions& import,
                       const std::string& split, const std::filesystem::path& folder, Json& json);
void read_data_record(const Json& json, const std::filesystem::path& folder, std::vector<std::string>& paths,
                      ImportOptions& import, std::string& split);

} // namespace heatprint
