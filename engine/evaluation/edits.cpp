#include "engine/evaluation/edits.h"

#include "engine/methods/learner.h"

#include "engine/features/fingerprint/fingerprint.h"

#include <algorithm>
#include <array>
#include <utility>

namespace heatprint {
namespace {

constexpr std::size_t most_candidates = 200;

void change_channel(ChannelSpec& spec, const std::string& fingerprint,
                    const std::function<void(ChannelSpec&)>& change) {
    const ChannelSpec before = spec;
    change(spec);
    if ((spec.kernel != before.kernel || spec.placement != before.placement) && spec.width == before.width)
        spec.width = usual_width(fingerprint, spec.kernel, spec.placement);
    // Ranks and values are different axes, and a bin's number means nothing among another count.
    if (spec.bins != before.bins ||
        (spec.placement == Placement::quantile) != (before.placement == Placement::quantile))
        spec.placed.clear();
}

} // namespace

void edit_bins(Recipe& recipe, const std::string& key, const std::function<void(ChannelSpec&)>& change) {
    HistogramSpec& histogram = recipe.histogram;
    if (key.empty()) {
        change_channel(histogram.all, recipe.fingerprint.name, change);
        for (auto& [own_key, spec] : histogram.channels)
            change_channel(spec, recipe.fingerprint.name, change);
    } else {
        change_channel(histogram.channels.try_emplace(key, histogram.all).first->second,
                       recipe.fingerprint.name, change);
    }
    std::erase_if(histogram.channels, [&](const auto& own) { return own.second == histogram.all; });
    histogram.learnable = histogram.learnable && histogram.can_learn();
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
    recipe.fingerprint = fingerprint_kind(name).defaults;
    recipe.pooled = recipe.pooled || !fingerprint_kind(name).has_nodes;
    recipe.histogram.channels.clear();
    ChannelSpec& all = recipe.histogram.all;
    all.range.reset();
    all.placed.clear();
    all.width = usual_width(name, all.kernel, all.placement);
}

void edit_fingerprint(Recipe& recipe, const std::function<void(FingerprintSpec&)>& change) {
    const FingerprintSpec before = recipe.fingerprint;
    FingerprintSpec& spec = recipe.fingerprint;
    change(spec);
    recipe.pooled = recipe.pooled || !no_node_values(spec).empty();
    if (spec.range != before.range || spec.points != before.points)
        spec.times.clear();
    // Scattering has no axis; its points follow from its signals and steps.
    const bool has_axis = !fingerprint_kind(spec.name).axis_title.empty();
    if (has_axis ? spec.range != before.range || spec.points != before.points
                 : spec.steps != before.steps || spec.signal_names != before.signal_names)
        edit_bins(recipe, {}, [](ChannelSpec& bins) {
            std::erase_if(bins.placed, [](const PlacedBin& placed) { return placed.point.has_value(); });
        });
}

void adopt_features(Recipe& recipe, const Recipe& other) {

    recipe.training = training_for(other, recipe);
    recipe.learner = other.learner;
    if (!other.reads_fingerprint())
        return;
    recipe.fingerprint = other.fingerprint;
    recipe.pooled = other.pooled;
    recipe.histogram = other.histogram;
}

TrainingSpec training_for(const Recipe& taker, const Recipe& giver) {
    return taker.learner == giver.learner
               ? giver.training
               : TrainingSpec{.epochs = giver.training.epochs, .class_weights = giver.training.class_weights};
}

ProtocolSpec for_other_data(ProtocolSpec protocol) {
    protocol.group = protocol.split = {};
    if (protocol.kind == Protocol::own_split)
        protocol.kind = Protocol::cross_validation;
    protocol.fifth_seen = !protocol.set_aside;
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
}

void follow_learner(const Recipe& before, Recipe& after) {
    const bool is_reshaped = after.fingerprint != before.fingerprint || after.histogram != before.histogram;
    if (after.learner == before.learner &&
        (after.reads_fingerprint() ? after.pooled || after.histogram.learnable : is_reshaped))
        after.learner.clear();
}

void track_fifth(const Recipe& before, Recipe& after) {
    const bool is_dealt_again = before.protocol.group != after.protocol.group && method_of(before).empty() &&
                                same_features(before, after);
    after.protocol.fifth_seen = after.protocol.fifth_seen || before.protocol.fifth_seen ||
                                !after.protocol.set_aside || is_dealt_again;
}

std::vector<Recipe> expand_grid(const Recipe& base, const SearchGrid& grid) {
    std::vector<Recipe> recipes{base};
    const auto vary = [&](const auto& values, auto set) {
        if (values.empty())
            return;
        if (values.size() > 1 && base.protocol.kind == Protocol::nearest_neighbour)
            throw Error(message("1-NN has no validation graphs for a grid search to choose on"));
        if (base.pooled)
            throw Error(message(
                "a grid search varies bins and the learning rate, and a pooled fingerprint has neither"));
        if (recipes.size() * values.size() > most_candidates)
            throw Error(message("a grid may have at most %1 combinations", most_candidates));
        for (const Recipe& recipe : std::exchange(recipes, {}))
            for (const auto value : values)
                set(recipes.emplace_back(recipe), value);
    };
    if (!grid.rates.empty() && !base.learner.empty() && !learner_of(base).is_neural)
        throw Error(message("%1 has no learning rate", base.learner));
    const auto setting = [](auto field) {
        return [field](Recipe& recipe, auto value) {
            if (!recipe.reads_fingerprint())
                throw Error(message("%1 has no bins", recipe.learner));
            edit_bins(recipe, {}, [&](ChannelSpec& spec) { spec.*field = value; });
        };
    };
    vary(grid.kernels, setting(&ChannelSpec::kernel));
    vary(grid.bins, setting(&ChannelSpec::bins));
    vary(grid.widths, setting(&ChannelSpec::width));
    vary(grid.rates, [](Recipe& recipe, double rate) { recipe.training.rate = rate; });
    for (const Recipe& recipe : recipes)
        validate(recipe);
    return recipes;
}

Message grid_point_title(const Recipe& recipe) {
    const ChannelSpec& all = recipe.histogram.all;
    const Message bins =
        !recipe.reads_fingerprint()
            ? recipe.learner
            : message("%1 %2 bins of width %3", all.bins,
                      std::array{message("rectangular"), message("gaussian"), message("silverman")}.at(
                          static_cast<std::size_t>(all.kernel)),
                      all.width);
    return recipe.training.rate ? message("%1, rate %2", bins, *recipe.training.rate) : bins;
}

} // namespace heatprint
