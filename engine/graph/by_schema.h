#pragma once

#include "engine/graph/builder.h"

namespace heatprint {

/// The options by which new data is read for a model. `given` supplies what belongs to the new
/// files, such as a table of labels. Throws if it contradicts the model's schema.
ImportOptions options_by_schema(const Schema& model, const ImportOptions& given);

/// Builds new data with the model's inputs and no others, or throws as require_readable() does.
/// `options` come from options_by_schema(). For files there is open_by_schema() in io/reader.h.
Collection build_by_schema(CollectionParts parts, const Schema& model, const ImportOptions& options,
                           const Task& task = {});

/// Throws, with the reason, unless the collection holds what the model was trained on.
void require_readable(const Collection& collection, const Schema& model);

/// Whether a collection can go to the model as it is. If not, it must be read again by the model's schema.
bool is_read_like(const Schema& collection, const Schema& model);

} // namespace heatprint
