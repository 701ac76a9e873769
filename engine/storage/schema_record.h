#pragma once

#include "engine/graph/schema.h"
#include "engine/io/json_fields.h"

namespace heatprint {

/// Without the table of labels and its key, which belong to the files. Reasons become plain text.
Json schema_record(const Schema& schema);
Schema read_schema(const Json& record);

/// All options but the path of the table of labels.
Json import_record(const ImportOptions& options);
/// A record of version 0.3.0 gets the answers under which its columns are read as they were then.
ImportOptions read_import(const Json& record);

} // namespace heatprint
