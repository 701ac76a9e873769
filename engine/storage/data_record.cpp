#include "engine/storage/data_record.h"

#include "engine/storage/schema_record.h"

namespace heatprint {
namespace {

namespace fs = std::filesystem;

/// A file by both ways, so that either it moves with the project or stays where it is. Anything
/// else, such as a sample or a column's name, as it is.
Json place_of(const std::string& path, const fs::path& folder) {
    if (!fs::path(path).is_absolute())
        return path;
    const fs::path real = fs::weakly_canonical(fs::path(path).parent_path()) / fs::path(path).filename();
    return {{"relative", real.lexically_proximate(folder).generic_string()}, {"absolute", path}};
}

std::string path_at(const Json& place, const fs::path& folder) {
    if (place.is_string())
        return place;
    const fs::path beside = (folder / place.at("relative").get<std::string>()).lexically_normal();
    const std::string absolute = place.at("absolute");
    std::error_code ignored;
    return fs::exists(beside, ignored) || !fs::exists(absolute, ignored) ? beside.string() : absolute;
}

} // namespace

void write_data_record(const std::vector<std::string>& paths, const ImportOptions& import,
                       const std::string& split, const fs::path& folder, Json& json) {
    json["import"] = import_record(import);
    for (const std::string& own : paths)
        json["data"].push_back(place_of(own, folder));
    json["labels"] = place_of(import.label_table, folder);
    json["split"] = place_of(split, folder);
}

void read_data_record(const Json& json, const fs::path& folder, std::vector<std::string>& paths,
                      ImportOptions& import, std::string& split) {
    import = read_import(json.at("import"));
    for (const Json& place : json.at("data"))
        paths.push_back(path_at(place, folder));
    import.label_table = path_at(json.at("labels"), folder);
    split = path_at(json.at("split"), folder);
    if (paths.empty())
        throw Error(message("it names no data"));
}

} // namespace heatprint
