#include "engine/storage/recipe_file.h"

#include "engine/io/file_set.h"
#include "engine/io/writers.h"
#include "engine/storage/recipe_record.h"

namespace heatprint {
namespace {

constexpr std::int64_t max_bytes = 16 << 20;

} // namespace

std::string recipe_text(const Recipe& recipe, bool on_one_line) {
    const Json json = recipe_record(recipe);
    return on_one_line ? json.dump() : json.dump(2) + "\n";
}

Recipe parse_recipe(std::string_view text, const std::string& place) {
    const Json json = parse_json(text, place);
    try {
        return read_recipe(json);
    } catch (const Error& error) {
        throw Error(place, error.cause());
    }
}

Recipe recipe_from(const std::string& path_or_text) {
    return path_or_text.starts_with("{\"") ? parse_recipe(path_or_text, "recipe") : load_recipe(path_or_text);
}

void save_recipe(const Recipe& recipe, const std::filesystem::path& path) {
    write_durably(path, [&](std::ostream& out) { out << recipe_text(recipe); });
}

Recipe load_recipe(const std::filesystem::path& path) {
    return parse_recipe(read_file(path, max_bytes), path.string());
}

} // namespace heatprint
