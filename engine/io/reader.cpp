#include "engine/io/reader.h"

#include "engine/graph/random_graphs.h"
#include "engine/graph/samples.h"
#include "engine/graph/target.h"
#include "engine/io/catalogue.h"
#include "engine/io/label_table.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {
namespace {

CollectionParts read_by_format(const FileSet& files, const ImportOptions& options, const Task& task) {
    for (const Reader& reader : {tu_reader(), ogb_reader(), karate_club_reader()}) {
        const auto keys = options.format.empty() ? reader.find(files) : std::vector<std::string>();
        if (keys.size() > 1)
            throw Error(files.place({}),
                        message("it holds several collections (%1); open one of them", listed(keys)));
        if (!keys.empty())
            return reader.read(files, keys.front(), options, task);
    }
    return read_graph_files(files, options, task);
}

CollectionParts read_any(const FileSet& files, const ImportOptions& options, const Task& task) {
    CollectionParts parts = read_by_format(files, options, task);
    if (!files.skipped_outputs().empty())
        parts.notes.push_back(
            message("Files skipped as Heatprint's own outputs: %1.", listed(files.skipped_outputs())));
    return parts;
}

bool is_table_extension(const std::string& extension) {
    return extension == ".csv" || extension == ".tsv" || extension == ".txt";
}

/// Whether the file that was picked, or at least half of them all, have the extension. Tables are all one
/// kind.
bool are_of_kind(const FileSet& files, const std::string& extension) {
    const auto has_extension = [&](const std::string& name) {
        const std::string found = lower_case(std::filesystem::path(name).extension().string());
        return found == extension || (is_table_extension(found) && is_table_extension(extension));
    };
    if (!files.picked().empty())
        return has_extension(files.picked());
    return 2 * std::ranges::count_if(files.names(), has_extension) >= std::ssize(files.names());
}

/// Nothing for a path that names no files.
std::optional<CollectionParts> made_up_parts(const std::vector<std::string>& paths, const Task& task) {
    const std::string_view path = paths.size() == 1 ? std::string_view(paths.front()) : std::string_view();
    if (path.starts_with(sample_prefix))
        return sample_parts(path.substr(sample_prefix.size()));
    if (path.starts_with(generator_prefix))
        return generated_parts(parse_generator(path.substr(generator_prefix.size())), task);
    return std::nullopt;
}

FileSet files_at(const std::vector<std::string>& paths, const Task& task) {
    if (paths.size() != 1)
        return {paths, task};

    std::filesystem::path path = paths.front();
    if (paths.front().starts_with(catalogue_prefix))
        path = Catalogue().fetch(paths.front().substr(catalogue_prefix.size()), task);
    task.report(message("Reading"), 0);
    return {path, task};
}

CollectionParts with_labels(CollectionParts parts, const ImportOptions& options, const Task& task) {
    if (const std::string& path = options.label_table; !path.empty()) {
        const FileSet table(path, task);
        join_label_table(parse_label_table(table.text(table.picked(), task), path), parts, options,
                         TableOrigin::user);
    }
    return parts;
}

} // namespace

Collection read_collection(const FileSet& files, const ImportOptions& options, const Task& task) {
    return build_collection(with_labels(read_any(files, options, task), options, task), options, task);
}

Collection open_collection(const std::filesystem::path& path, const ImportOptions& options,
                           const Task& task) {
    return open_together({path.string()}, options, task);
}

Collection open_together(const std::vector<std::string>& paths, const ImportOptions& options,
                         const Task& task) {
    if (auto parts = made_up_parts(paths, task))
        return build_collection(with_labels(std::move(*parts), options, task), options, task);
    return read_collection(files_at(paths, task), options, task);
}

Collection open_by_schema(const std::vector<std::string>& paths, const Schema& model,
                          const ImportOptions& given, const Task& task) {
    ImportOptions options = options_by_schema(model, given);
    auto parts = made_up_parts(paths, task);
    if (!parts) {
        const FileSet files = files_at(paths, task);
        const ImportOptions& trained = model.import;
        if (given.format.empty() && are_of_kind(files, model.extension))
            options = with_answer({.format = trained.format, .header = trained.header}, options);
        // Without it, any table of edges would pass for one graph.
        options = with_answer({.graph_column = trained.graph_column}, options);
        parts = read_any(files, options, task);
    }
    return build_by_schema(with_labels(std::move(*parts), options, task), model, options, task);
}

bool leaves_choices(const Collection& collection) {
    const auto labels = std::ranges::count_if(
        collection.node_columns, [](const Column& column) { return column.categories.size() > 1; });
    return !collection.weights.empty() ||
           (collection.size() > 1 && target_candidates(collection).size() > 1) ||
           (labels > 1 && find_column(collection.node_columns, "label") == nullptr) ||
           target_question(collection).has_value();
}

} // namespace heatprint
