#include "engine/evaluation/edits.h"

#include "engine/methods/learner_kind.h"

#include <algorithm>

namespace heatprint {
namespace {

void change_channel(ChannelSpec& spec, const std::string& fingerprint,
                    const std::function<void(ChannelSpec&)>& change) {
    const ChannelSpec before = spec;
    change(spec);
    if ((spec.kernel != before.kernel || spec.placement != before.placement) && spec.width == before.width)
        spec.width = default_width(fingerprint, spec.kernel, spec.placement);

    // Ranks and values are different axes, and a bin's number means nothing among another count.
    const bool has_other_axis =
        (spec.placement == Placement::quantile) != (before.placement == Placement::quantile);
    if (spec.bins != before.bins || has_other_axis)
        spec.placed.clear();
}

void switch_learner(Recipe& recipe, std::string_view name) {
    recipe.learner = learner_like(name, recipe.learner);
}

bool is_histogram_network(const Learner& learner) {
    return learner.name() == network_learner || learner.name() == bin_learning_network;
}

} // namespace

void edit_bins(Recipe& recipe, const std::string& key, const std::function<void(ChannelSpec&)>& change) {
    HistogramSpec& histogram = recipe.histogram;
    if (key.empty()) {
        change_channel(histogram.all, recipe.fingerprint.name, change);
        for (auto& [channel, spec] : histogram.channels)
            change_channel(spec, recipe.fingerprint.name, change);
    } else {
        ChannelSpec& spec = histogram.channels.try_emplace(key, histogram.all).first->second;
        change_channel(spec, recipe.fingerprint.name, change);
    }

    std::erase_if(histogram.channels, [&](const auto& entry) { return entry.second == histogram.all; });
    if (!histogram.can_learn())
        set_learnable(recipe, false);
}

void place_by_hand(Recipe& recipe, const std::string& key, const PlacedBin& placed) {
    edit_bins(recipe, key, [&](ChannelSpec& spec) {
        std::erase_if(spec.placed, [&](const PlacedBin& old) {
            return old.bin == placed.bin && (!placed.point || old.point == placed.point);
        });
        spec.placed.push_back(placed);
    });
}

void change_fingerprint(Recipe& recipe, const std::string& name) {
    const FingerprintKind& kind = fingerprint_kind(name);
    recipe.fingerprint = kind.defaults;
    if (!kind.has_nodes)
        use_pooling(recipe);

    recipe.histogram.channels.clear();
    ChannelSpec& all = recipe.histogram.all;
    all.range.reset();
    all.placed.clear();
    all.width = default_width(name, all.kernel, all.placement);
}

void edit_fingerprint(Recipe& recipe, const std::function<void(FingerprintSpec&)>& change) {
    const FingerprintSpec before = recipe.fingerprint;
    FingerprintSpec& spec = recipe.fingerprint;
    change(spec);
    if (!no_node_values(spec).empty())
        use_pooling(recipe);

    const bool has_other_axis = spec.range != before.range || spec.points != before.points;
    if (has_other_axis)
        spec.times.clear();

    // Scattering has no axis; its points follow from its signals and steps.
    const bool has_axis = !fingerprint_kind(spec.name).axis_title.empty();
    const bool has_other_sources = spec.steps != before.steps || spec.signal_names != before.signal_names;
    if (has_axis ? has_other_axis : has_other_sources)
        edit_bins(recipe, {}, [](ChannelSpec& bins) {
            std::erase_if(bins.placed, [](const PlacedBin& placed) { return placed.point.has_value(); });
        });
}

Learner learner_like(std::string_view name, const Learner& earlier) {
    Learner learner(name);
    const bool takes_all =
        learner.name() == earlier.name() || (is_histogram_network(learner) && is_histogram_network(earlier));
    for (const auto& [setting, value] : earlier.changes()) {
        const bool means_the_same =
            takes_all || setting == epochs_setting || setting == class_weights_setting;
        if (means_the_same && learner.has(setting))
            learner.set(setting, value);
    }
    return learner;
}

void use_pooling(Recipe& recipe) {
    if (!recipe.is_pooled())
        switch_learner(recipe, recipe.is_nearest() ? nearest_learner : linear_learner);
}

void use_histograms(Recipe& recipe) {
    if (!recipe.reads_histograms())
        switch_learner(recipe, recipe.is_nearest() ? nearest_histogram_learner : network_learner);
}

void set_learnable(Recipe& recipe, bool is_learnable) {
    if (is_learnable != recipe.learns_bins())
        switch_learner(recipe, is_learnable ? bin_learning_network : network_learner);
}

void set_protocol(Recipe& recipe, const ProtocolSpec& protocol) {
    const bool had_random_splits = recipe.protocol.kind == Protocol::random_splits;
    recipe.protocol = protocol;

    if (protocol.kind == Protocol::random_splits) {
        if (!recipe.has_paper_learner())
            throw Error(message("1-NN compares fingerprints or histograms, and does not go with %1",
                                recipe.learner.name()));
        switch_learner(recipe, recipe.is_pooled() ? nearest_learner : nearest_histogram_learner);
    } else if (had_random_splits && recipe.is_nearest()) {
        switch_learner(recipe, recipe.is_pooled() ? linear_learner : network_learner);
    }
}

void set_parameter(Recipe& recipe, const std::string& name, const std::string& text) {
    std::vector<Parameter> parameters = recipe.learner.parameters();
    if (recipe.reads_fingerprint())
        std::ranges::copy(fingerprint_kind(recipe.fingerprint.name).parameters,
                          std::back_inserter(parameters));

    const Parameter parameter = require_parameter(parameters, name, method_title(recipe).str());
    if (recipe.learner.has(name))
        recipe.learner.set(name, parameter.parse(text));
    else
        set_value(parameter, parameter.parse(text), recipe.fingerprint.parameters);
}

void adopt_features(Recipe& recipe, const Recipe& other) {
    switch_learner(recipe, other.learner.name());
    if (other.reads_fingerprint()) {
        recipe.fingerprint = other.fingerprint;
        recipe.histogram = other.histogram;
    }
    if (recipe.protocol.kind == Protocol::random_splits)
        set_protocol(recipe, recipe.protocol);
}

ProtocolSpec for_other_data(ProtocolSpec protocol) {
    if (protocol.group != no_group && protocol.group != look_alike_group)
        protocol.group.clear();
    protocol.split.clear();
    if (protocol.kind == Protocol::own_split)
        protocol.kind = Protocol::cross_validation;
    return protocol;
}

void carry_over(Recipe& recipe, const Collection& collection) {
    const auto available = available_signals(collection);
    auto& names = recipe.fingerprint.signal_names;
    std::erase_if(names, [&](const std::string& name) {
        return name != all_node_data && std::ranges::find(available, name) == available.end();
    });
    if (names.empty())
        names = fingerprint_kind(recipe.fingerprint.name).defaults.signal_names;

    recipe.protocol = for_other_data(recipe.protocol);
    recipe.tuning = {.sets_aside = recipe.tuning.sets_aside, .is_seen = !recipe.tuning.sets_aside};
}

void follow_learner(const Recipe& before, Recipe& after) {
    const bool is_reshaped = after.fingerprint != before.fingerprint || after.histogram != before.histogram;
    if (is_reshaped && !after.reads_fingerprint() && after.learner.name() == before.learner.name())
        use_histograms(after);
}

} // namespace heatprint
