#pragma once

#include "engine/io/json_fields.h"
#include "engine/storage/project.h"

namespace heatprint {

/// Stores a model apart from the JSON and returns its name there; and the way back.
using ModelWriter = std::function<std::string(const Model&)>;
using ModelReader = std::function<ModelPtr(const std::string&)>;

Json run_record(const SavedRun& run, const ModelWriter& store);
/// Throws if the record does not hang together.
SavedRun read_run_record(const Json& record, const ModelReader& fetch);

} // namespace heatprint
