#pragma once

#include "engine/io/json_fields.h"
#include "engine/methods/archive.h"

namespace heatprint {

/// A file in the safetensors layout: eight bytes of length, a JSON header, and plain arrays. The last array
/// is a checksum of all bytes before it.
struct TensorFile {
    Json record;                         ///< The header's metadata.
    Archive archive;                     ///< Its arrays and key lists.
    std::vector<std::string_view> parts; ///< Files within the file; they point into the bytes that were read.
};

void write_tensor_file(const TensorFile& file, std::ostream& out);

/// `check_record` sees the metadata first, and says whether a file of its version must have a checksum.
/// Throws if the file is damaged.
TensorFile read_tensor_file(std::string_view bytes, const std::function<bool(const Json&)>& check_record);

Error damaged_model();

} // namespace heatprint
