#pragma once

#include "engine/graph/builder.h"
#include "engine/graph/by_schema.h"
#include "engine/io/file_set.h"

namespace heatprint {

/// A format that spreads a collection over several files. See FileFormat for the others.
struct Reader {
    /// The collections of this format among the files, each by a key that `read` understands.
    std::vector<std::string> (*find)(const FileSet& files);
    CollectionParts (*read)(const FileSet& files, const std::string& key, const ImportOptions& options,
                            const Task& task);
};

Reader tu_reader();
Reader ogb_reader();
Reader karate_club_reader();
/// Whatever no Reader claims.
CollectionParts read_graph_files(const FileSet& files, const ImportOptions& options, const Task& task);

Collection read_collection(const FileSet& files, const ImportOptions& options = {}, const Task& task = {});

/// Opens a file, a folder, an archive, a sample such as "sample:motifs", a collection from the
/// catalogue such as "tu:MUTAG", or several files as one. Throws Error with the file, line and cause.
Collection open_collection(const std::filesystem::path& path, const ImportOptions& options = {},
                           const Task& task = {});
Collection open_together(const std::vector<std::string>& paths, const ImportOptions& options = {},
                         const Task& task = {});

/// Opens new data as the model's was read; see options_by_schema() and build_by_schema().
Collection open_by_schema(const std::vector<std::string>& paths, const Schema& model,
                          const ImportOptions& given = {}, const Task& task = {});

/// Whether a person should look at the options: there are weights, several possible targets or node
/// labels, or a question about the target.
bool leaves_choices(const Collection& collection);

} // namespace heatprint
