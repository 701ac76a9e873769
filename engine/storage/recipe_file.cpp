#include "engine/storage/recipe_file.h"

#include "engine/evaluation/edits.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/io/file_set.h"
#include "engine/io/json_fields.h"
#include "engine/io/writers.h"

namespace heatprint {
namespace {

constexpr const char* format = "heatprint-recipe";
constexpr int version = 3;
constexpr std::int64_t most_bytes = 16 << 20;

void fields(auto& field, FingerprintSpec& spec) {
    field("name", spec.name);
    field("range", spec.range);
    field("points", spec.points);
    field("times", spec.times);
    field("steps", spec.steps);
    field("signals", spec.signal_names);
    field("pooling", spec.pooling);
    field("spectrum", spec.spectrum);
    field("ends", spec.ends);
}

void fields(auto& field, PlacedBin& placed) {
    field("bin", placed.bin);
    field("point", placed.point);
    field("centre", placed.centre);
    field("width", placed.width);
}

void fields(auto& field, ChannelSpec& spec) {
    field("enabled", spec.enabled);
    field("kernel", spec.kernel);
    field("placement", spec.placement);
    field("bins", spec.bins);
    field("width", spec.width);
    field("range", spec.range);
    field("shared", spec.shared);
    field("scaling", spec.scaling);
}

void fields(auto& field, TrainingSpec& spec) {
    field("epochs", spec.epochs);
    field("batch", spec.batch);
    field("rate", spec.rate);
    field("class_weights", spec.class_weights);
}

void fields(auto& field, ProtocolSpec& spec) {
    field("kind", spec.kind);
    field("folds", spec.folds);
    field("repeats", spec.repeats);
    field("group", spec.group);
    field("split", spec.split);
    field("set_aside", spec.set_aside);
    field("fifth_seen", spec.fifth_seen);
    field("normalization", spec.normalization);
}

Json written(auto spec) {
    JsonWriter writer;
    fields(writer, spec);
    return std::move(writer.object);
}

void read(const Json& json, auto& spec) {
    JsonReader reader(json);
    fields(reader, spec);
    reader.finish();
}

Json written_channel(const ChannelSpec& spec) {
    Json json = written(spec);
    json["range"] = json.value("range", Json());
    json["placed"] = Json::array();
    for (const PlacedBin& placed : spec.placed)
        json["placed"].push_back(written(placed));
    return json;
}

void read_channel(const Json& json, const std::string& fingerprint, ChannelSpec& spec) {
    JsonReader reader(json);
    fields(reader, spec);
    reader.nested("placed", [&](const Json& list) {
        spec.placed.clear();
        for (const Json& item : list)
            read(item, spec.placed.emplace_back());
    });
    reader.finish();
    if (!json.contains("width") && (json.contains("kernel") || json.contains("placement")))
        spec.width = usual_width(fingerprint, spec.kernel, spec.placement);
}

void read_histogram(const Json& json, const std::string& fingerprint, HistogramSpec& spec) {
    JsonReader reader(json);
    reader("learnable", spec.learnable);
    reader.nested("all", [&](const Json& all) { read_channel(all, fingerprint, spec.all); });
    reader.nested("channels", [&](const Json& channels) {
        JsonReader each(channels);
        for (const auto& [key, ignored] : channels.items())
            each.nested(key.c_str(), [&](const Json& own) {
                read_channel(own, fingerprint, spec.channels[key] = spec.all);
            });
    });
    reader.finish();
}

Recipe read_recipe(const Json& json) {
    check_format(json, format, version);
    Recipe recipe = named_recipe(default_method);
    JsonReader reader(json);
    for (const char* checked : {"format", "version"})
        reader.nested(checked, [](const Json&) {});
    reader.nested("fingerprint", [&](const Json& own) {
        change_fingerprint(recipe, own.value("name", recipe.fingerprint.name));
        read(own, recipe.fingerprint);
    });
    reader("pooled", recipe.pooled);
    reader("learner", recipe.learner);
    reader.nested("histogram",
                  [&](const Json& own) { read_histogram(own, recipe.fingerprint.name, recipe.histogram); });
    reader.nested("training", [&](const Json& own) { read(own, recipe.training); });
    reader.nested("protocol", [&](const Json& own) { read(own, recipe.protocol); });
    reader.finish();
    validate(recipe);
    return recipe;
}

} // namespace

std::string recipe_text(const Recipe& recipe, bool on_one_line) {
    Json channels = Json::object();
    for (const auto& [key, spec] : recipe.histogram.channels)
        channels[key] = written_channel(spec);
    const Json json{{"format", format},
                    {"version", version},
                    {"fingerprint", written(recipe.fingerprint)},
                    {"pooled", recipe.pooled},
                    {"learner", recipe.learner},
                    {"histogram",
                     {{"learnable", recipe.histogram.learnable},
                      {"all", written_channel(recipe.histogram.all)},
                      {"channels", channels}}},
                    {"training", written(recipe.training)},
                    {"protocol", written(recipe.protocol)}};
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

std::string protocol_text(const ProtocolSpec& protocol) {
    return written(protocol).dump();
}

ProtocolSpec parse_protocol(std::string_view text) {
    ProtocolSpec protocol;
    read(parse_json(text, "protocol"), protocol);
    return protocol;
}

Recipe recipe_from(const std::string& argument) {
    return argument.starts_with("{\"") ? parse_recipe(argument, "--recipe") : load_recipe(argument);
}

void save_recipe(const Recipe& recipe, const std::filesystem::path& path) {
    write_durably(path, [&](std::ostream& out) { out << recipe_text(recipe); });
}

Recipe load_recipe(const std::filesystem::path& path) {
    return parse_recipe(read_file(path, most_bytes), path.string());
}

} // namespace heatprint
