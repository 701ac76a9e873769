#pragma once

#include "engine/graph/collection.h"
#include "engine/io/file_set.h"

#include <optional>

namespace heatprint {

struct ImportOptions {
    /// Whether to use edge weights; unset leaves it to the format.
    std::optional<bool> weights;
};

/// One file format. To add one, write its two functions and list it in readers().
struct Reader {
    Message title;
    /// The collections of this format among the files, each by a key that `read` understands.
    std::vector<std::string> (*find)(const FileSet& files);
    Collection (*read)(const FileSet& files, const std::string& key, const ImportOptions& options,
                       const Task& task);
};

Reader tu_reader();
Reader karate_club_reader();

/// Opens a folder, an archive, any one file of a collection, or a sample such as "sample:motifs".
/// Throws Error with the file, line and cause.
Collection open_collection(const std::filesystem::path& path, const ImportOptions& options = {},
                           const Task& task = {});

} // namespace heatprint
