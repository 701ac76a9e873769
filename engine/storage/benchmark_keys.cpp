#include "engine/storage/benchmark_keys.h"

#include "engine/storage/recipe_record.h"

#include <array>
#include <cctype>
#include <format>

namespace heatprint {
namespace {

namespace fs = std::filesystem;

bool is_key_letter(unsigned char letter) {
    return letter < 128 && (std::isalnum(letter) != 0 || letter == '-' || letter == '_');
}

std::string key_suffix(const std::string& checksum, std::string_view settings, std::uint64_t seed) {
    return std::format("-{:016x}", mix(mix(hash_of(checksum), hash_of(settings)), seed));
}

std::string key_of(const Pairing& cell, std::uint64_t seed) {
    const Recipe recipe = recipe_of(cell.source, cell.method);
    const std::string revision = method_revision(recipe);

    // The checksum stands for the splits.
    Json settings = method_record(recipe.method());
    settings["revision"] = revision;

    std::string name = method_of(recipe);
    std::ranges::replace_if(name, std::not_fn(is_key_letter), '_');
    return (name.empty() ? "recipe" : name) + key_suffix(cell.source.checksum, settings.dump(), seed);
}

bool had_epochs_in_version_1(const Json& recipe, const Json& protocol) {
    constexpr std::array with_epochs{"Auto",       "1-GNN",     "1-GNN-GCN", "GIN",
                                     "GIN-linear", "1-2-3-GNN", "P-GNN",     "P-GNN-32"};
    const std::string learner = recipe.at("learner");
    if (learner.empty())
        return protocol.at("kind") != "1nn" && !recipe.at("pooled").get<bool>();
    return std::ranges::find(with_epochs, learner) != with_epochs.end();
}

/// The text that version 1 hashed: the stored recipe, without its heading and what did not decide results.
std::string version_1_settings(Json recipe, const Json& protocol) {
    if (!had_epochs_in_version_1(recipe, protocol))
        recipe["training"] = {{"epochs", 200}, {"class_weights", recipe.at("training").at("class_weights")}};

    Json normalization = recipe.at("protocol").at("normalization");
    if (normalization == "none")
        normalization = protocol.at("normalization");
    recipe["protocol"] = {{"kind", protocol.at("kind")},
                          {"folds", 10},
                          {"group", ""},
                          {"split", ""},
                          {"set_aside", true},
                          {"fifth_seen", false},
                          {"normalization", normalization}};

    recipe.erase("format");
    recipe.erase("version");
    return recipe.dump().substr(1);
}

} // namespace

std::vector<std::string> cell_keys(const Plan& plan) {
    std::vector<std::string> keys;
    for (const Pairing& cell : cells_of(plan))
        keys.push_back(key_of(cell, plan.seed));
    return keys;
}

std::vector<std::string> version_1_cell_keys(const Json& plan, const fs::path& folder) {
    // The plan does not hold the name that a key began with, but the hash is enough to find the file.
    std::vector<std::string> stored;
    std::error_code absent;
    for (const fs::directory_entry& file : fs::directory_iterator(folder / "cells", absent))
        if (file.path().extension() == ".json")
            stored.push_back(file.path().stem().string());
    std::ranges::sort(stored);

    std::vector<std::string> keys;
    for (const Json& source : plan.at("sources")) {
        for (const Json& method : plan.at("methods")) {
            const std::string settings = version_1_settings(method.at("recipe"), source.at("protocol"));
            const std::string suffix = key_suffix(source.at("checksum"), settings, plan.at("seed"));
            const auto found =
                std::ranges::find_if(stored, [&](const std::string& key) { return key.ends_with(suffix); });
            keys.push_back(found == stored.end() ? "cell" + suffix : *found);
        }
    }
    return keys;
}

bool is_safe_key(std::string_view key) {
    return !key.empty() && std::ranges::all_of(key, is_key_letter);
}

} // namespace heatprint
