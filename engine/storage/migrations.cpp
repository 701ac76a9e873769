#include "engine/storage/migrations.h"

#include "engine/evaluation/tuning.h"
#include "engine/features/graph_features.h"
#include "engine/methods/learner_kind.h"
#include "engine/storage/benchmark_keys.h"
#include "engine/storage/recipe_record.h"

namespace heatprint {
namespace {

/// Removes a member and returns it, if `object` is an object that has it.
Json take(Json& object, const char* name, Json otherwise = {}) {
    if (!object.is_object() || !object.contains(name))
        return otherwise;
    Json member = std::move(object[name]);
    object.erase(name);
    return member;
}

struct LearnerFlags {
    std::string name;
    bool is_pooled = false;
    bool is_learnable = false;
    std::string protocol;
};

LearnerFlags read_flags(const Json& recipe) {
    LearnerFlags flags;
    JsonReader reader(recipe);
    reader.nested("fingerprint", [&](const Json& json) {
        flags.is_pooled = !fingerprint_kind(json.value("name", "feather")).has_nodes;
    });
    reader("pooled", flags.is_pooled);
    reader("learner", flags.name);
    reader.nested("histogram", [&](const Json& json) { JsonReader{json}("learnable", flags.is_learnable); });
    reader.nested("protocol", [&](const Json& json) { JsonReader{json}("kind", flags.protocol); });
    return flags;
}

std::string_view learner_by(const LearnerFlags& flags) {
    const bool is_nearest = flags.protocol == name_of(Protocol::random_splits);
    if (flags.name == auto_learner && (flags.is_pooled || flags.is_learnable))
        throw Error(message("%1 needs histograms with fixed bins", flags.name));
    if (!flags.name.empty())
        return flags.name;

    if (is_nearest)
        return flags.is_pooled ? nearest_learner : nearest_histogram_learner;
    if (flags.is_pooled)
        return linear_learner;
    return flags.is_learnable ? bin_learning_network : network_learner;
}

/// Every recipe had all these settings, and its learner ignored those that it had no use for.
Json learner_record(const Learner& learner, Json training, const Json& normalization) {
    Json record{{"name", learner.name()}};
    for (const char* setting : {epochs_setting, batch_setting, rate_setting, class_weights_setting})
        if (const Json value = take(training, setting); !value.is_null() && learner.has(setting))
            record[setting] = value;
    if (!normalization.is_null() && learner.has(normalization_setting))
        record[normalization_setting] = normalization;

    const Json rest{{"training", training}};
    JsonReader(rest).nested("training", [](const Json& json) { JsonReader(json).finish(); });
    return record;
}

void migrate_parameters(const Method& method, Json& record, Archive& archive) {
    const std::string label_column = take(record, "label_column", "");
    record["label_columns"] = label_column.empty() ? Json::array() : Json::array({label_column});

    if (method.learner().name() == auto_learner)
        archive.numbers["rounds"] = 5;

    if (archive.arrays.contains("settings")) {
        const auto settings = archive.row("settings", 3);
        archive.numbers = {{"rounds", settings[0]}, {"c", settings[1]}, {"inverse_temperature", settings[2]}};
        archive.arrays.erase("settings");
    }

    // A graph network's codes were its signals, in order.
    if (archive.arrays.contains("codes")) {
        archive.numbers["codes"] = std::clamp(archive.row("codes", 1)[0], 1.0F, 256.0F);
        archive.arrays.erase("codes");
        for (const Json& signal : record.at("signals")) {
            archive.key_lists["labels"].push_back(hash_of(signal.at("label").get<std::string>()));
            record["label_columns"] = Json::array({Signal{signal.at("name")}.column()});
        }
    }
}

} // namespace

Json migrate_recipe(Json record) {
    const Learner learner(learner_by(read_flags(record)));
    Json protocol = take(record, "protocol", Json::object());
    Json histogram = take(record, "histogram", Json::object());
    take(record, "pooled");
    take(histogram, "learnable");

    record["version"] = recipe_version;
    record["histogram"] = histogram;
    record["learner"] =
        learner_record(learner, take(record, "training", Json::object()), take(protocol, "normalization"));
    record["tuning"] = {{"set_aside", take(protocol, "set_aside", true)},
                        {"seen", take(protocol, "fifth_seen", false)}};
    record["protocol"] = protocol;
    return record;
}

void keep_earlier_splits(ProtocolSpec& protocol) {
    if (protocol.group.empty())
        protocol.group = no_group;
}

// Groups have since come to include look-alikes, so they may deal another fifth.
void keep_earlier_fifth(Recipe& recipe) {
    if (tuning_of(recipe) != Tuning::fifth_set_aside)
        return;
    recipe.tuning.is_seen = !recipe.protocol.group.empty();
    keep_earlier_splits(recipe.protocol);
}

void migrate_model(Json& record, Archive& archive) {
    const std::string recipe_text = take(record, "recipe");
    const Method method = read_recipe(parse_json(recipe_text, "recipe")).method();
    record["method"] = method_record(method);
    record["origin"] = name_of(ModelOrigin::unknown);

    for (Json& signal : record.at("signals")) {
        const Json centre = take(signal, "mean");
        const Json scale = take(signal, "deviation");
        signal.update({{"centre", centre}, {"scale", scale}, {"heavy_tails", false}});
    }
    migrate_parameters(method, record, archive);
}

Json migrate_run(Json record) {
    const Json candidates = take(record, "recipes");
    Json grid = take(record, "grid", Json::object());
    Recipe recipe = read_recipe_of_result(take(grid, "base", candidates.at(0)));

    const Json final_epochs = take(record, "final_epochs");
    const bool has_fixed_epochs = !final_epochs.is_null() && recipe.learner.kind().is_neural;
    if (has_fixed_epochs)
        recipe.learner.set(epochs_setting, final_epochs.get<double>());

    record.update({{"recipe", recipe_record(recipe)},
                   {"grid", grid},
                   {"final", !final_epochs.is_null()},
                   {"fixed_epochs", has_fixed_epochs},
                   {"revision", ""}});
    for (Json& fold : record.at("folds"))
        fold["users_validation"] = false;
    return record;
}

// The sources' protocol chose 1-NN and its normalization, unless a method had its own.
Json migrate_plan(Json record, const std::filesystem::path& folder) {
    record["keys"] = version_1_cell_keys(record, folder);

    const Json shared = record.at("sources").at(0).at("protocol");
    for (Json& method : record.at("methods")) {
        Json& protocol = method.at("recipe").at("protocol");
        if (shared.at("kind") == name_of(Protocol::random_splits))
            protocol["kind"] = shared["kind"];
        if (protocol.at("normalization") == name_of(Normalization::none))
            protocol["normalization"] = shared.at("normalization");
    }

    for (Json& source : record.at("sources")) {
        Json& stored = source.at("protocol");
        for (const char* name : {"normalization", "set_aside", "fifth_seen"})
            take(stored, name);
        ProtocolSpec protocol = read_protocol(stored);
        keep_earlier_splits(protocol);
        stored = protocol_record(protocol);
    }
    return record;
}

} // namespace heatprint
