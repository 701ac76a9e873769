#include "engine/storage/recipe_record.h"

#include "engine/evaluation/edits.h"
#include "engine/evaluation/tuning.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/storage/migrations.h"

#include <cmath>

namespace heatprint {
namespace {

constexpr const char* format = "heatprint-recipe";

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

void fields(auto& field, ProtocolSpec& spec) {
    field("kind", spec.kind);
    field("folds", spec.folds);
    field("repeats", spec.repeats);
    field("group", spec.group);
    field("split", spec.split);
}

void fields(auto& field, TuningHistory& history) {
    field("set_aside", history.sets_aside);
    field("scored", history.is_scored);
    field("seen", history.is_seen);
    field("strata", history.strata);
    field("strata_kind", history.strata_kind);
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

void write_parameters(const std::vector<Parameter>& parameters, const ParameterValues& values, Json& json) {
    for (const Parameter& parameter : parameters) {
        const double value = value_of(parameter, values);
        if (std::isnan(value))
            continue;
        if (parameter.type == Parameter::Type::flag)
            json[parameter.name] = value != 0;
        else if (parameter.type == Parameter::Type::choice)
            json[parameter.name] = parameter.choices[std::lround(value)];
        else if (parameter.type == Parameter::Type::whole)
            json[parameter.name] = std::llround(value);
        else
            json[parameter.name] = value;
    }
}

double parameter_value(const Parameter& parameter, const Json& json) {
    if (json.is_null())
        return missing;
    if (parameter.type == Parameter::Type::flag)
        return json.get<bool>() ? 1 : 0;
    if (parameter.type == Parameter::Type::choice)
        return parameter.parse(json.get<std::string>());
    return json.get<double>();
}

ParameterValues read_parameters(const std::vector<Parameter>& parameters, JsonReader& reader) {
    ParameterValues values;
    for (const Parameter& parameter : parameters)
        reader.nested(parameter.name.c_str(), [&](const Json& json) {
            set_value(parameter, parameter_value(parameter, json), values);
        });
    return values;
}

Json fingerprint_record(const FingerprintSpec& spec) {
    Json json = written(spec);
    write_parameters(fingerprint_kind(spec.name).parameters, spec.parameters, json);
    return json;
}

void read_fingerprint(const Json& json, Recipe& recipe) {
    JsonReader reader(json);
    change_fingerprint(recipe, json.value("name", recipe.fingerprint.name));
    fields(reader, recipe.fingerprint);
    recipe.fingerprint.parameters =
        read_parameters(fingerprint_kind(recipe.fingerprint.name).parameters, reader);
    reader.finish();
}

Json learner_record(const Learner& learner) {
    Json json{{"name", learner.name()}};
    write_parameters(learner.parameters(), learner.changes(), json);
    return json;
}

void read_learner(const Json& json, Learner& learner) {
    JsonReader reader(json);
    std::string name = learner.name();
    reader("name", name);
    learner = Learner(name);
    for (const auto& [setting, value] : read_parameters(learner.parameters(), reader))
        learner.set(setting, value);
    reader.finish();
}

Json channel_record(const ChannelSpec& spec) {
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
        spec.width = default_width(fingerprint, spec.kernel, spec.placement);
}

Json histogram_record(const HistogramSpec& spec) {
    Json channels = Json::object();
    for (const auto& [key, channel] : spec.channels)
        channels[key] = channel_record(channel);
    return {{"all", channel_record(spec.all)}, {"channels", channels}};
}

void read_histogram(const Json& json, const std::string& fingerprint, HistogramSpec& spec) {
    JsonReader reader(json);
    reader.nested("all", [&](const Json& all) { read_channel(all, fingerprint, spec.all); });
    reader.nested("channels", [&](const Json& channels) {
        JsonReader each(channels);
        for (const auto& [key, ignored] : channels.items()) {
            ChannelSpec& channel = spec.channels.insert_or_assign(key, spec.all).first->second;
            each.nested(key.c_str(), [&](const Json& record) { read_channel(record, fingerprint, channel); });
        }
    });
    reader.finish();
}

Recipe read_method_parts(JsonReader& reader) {
    Recipe recipe = named_recipe(default_method);
    reader.nested("fingerprint", [&](const Json& json) { read_fingerprint(json, recipe); });
    reader.nested("histogram",
                  [&](const Json& json) { read_histogram(json, recipe.fingerprint.name, recipe.histogram); });
    reader.nested("learner", [&](const Json& json) { read_learner(json, recipe.learner); });
    return recipe;
}

Recipe read_current_version(const Json& record) {
    JsonReader reader(record);
    for (const char* checked : {"format", "version"})
        reader.nested(checked, [](const Json&) {});

    Recipe recipe = read_method_parts(reader);
    reader.nested("protocol", [&](const Json& json) { read(json, recipe.protocol); });
    reader.nested("tuning", [&](const Json& json) { read(json, recipe.tuning); });
    reader.finish();
    validate(recipe);
    return recipe;
}

} // namespace

Json recipe_record(const Recipe& recipe) {
    return {{"format", format},
            {"version", recipe_version},
            {"fingerprint", fingerprint_record(recipe.fingerprint)},
            {"histogram", histogram_record(recipe.histogram)},
            {"learner", learner_record(recipe.learner)},
            {"protocol", written(recipe.protocol)},
            {"tuning", written(recipe.tuning)}};
}

Recipe read_recipe(const Json& record) {
    check_format(record, format, recipe_version);
    if (record["version"] == recipe_version)
        return read_current_version(record);

    Recipe recipe = read_current_version(migrate_recipe(record));
    keep_earlier_fifth(recipe);
    return recipe;
}

Recipe read_recipe_of_result(const Json& record) {
    Recipe recipe = read_recipe(record);
    if (record["version"] < recipe_version)
        keep_earlier_splits(recipe.protocol);
    return recipe;
}

Json method_record(const Method& method) {
    Json json{{"learner", learner_record(method.learner())}};
    if (const FingerprintSpec* fingerprint = fingerprint_of(method.features()))
        json["fingerprint"] = fingerprint_record(*fingerprint);
    if (method.learner().feature_type() == FeatureType::histograms)
        json["histogram"] = histogram_record(method.histogram());
    return json;
}

Method read_method(const Json& record) {
    JsonReader reader(record);
    const Recipe recipe = read_method_parts(reader);
    reader.finish();
    return recipe.method();
}

Json protocol_record(const ProtocolSpec& protocol) {
    return written(protocol);
}

ProtocolSpec read_protocol(const Json& record) {
    ProtocolSpec protocol;
    read(record, protocol);
    return protocol;
}

} // namespace heatprint
