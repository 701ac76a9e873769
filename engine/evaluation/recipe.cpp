#include "engine/evaluation/recipe.h"

#include "engine/features/fingerprint/fingerprint.h"
#include "engine/methods/learner.h"
#include "engine/support/text.h"

#include <algorithm>
#include <cmath>

namespace heatprint {
namespace {

struct Variant {
    const char* suffix;
    Kernel kernel;
    Placement placement;
    bool learnable;
};

constexpr std::array<Variant, 10> variants{{{"", Kernel::gaussian, Placement::uniform, false},
                                            {"-R", Kernel::rectangular, Placement::uniform, false},
                                            {"-G", Kernel::gaussian, Placement::uniform, false},
                                            {"-S", Kernel::silverman, Placement::uniform, false},
                                            {"-G-L", Kernel::gaussian, Placement::uniform, true},
                                            {"-S-L", Kernel::silverman, Placement::uniform, true},
                                            {"-G-I", Kernel::gaussian, Placement::mixture, false},
                                            {"-S-I", Kernel::silverman, Placement::mixture, false},
                                            {"-G-IL", Kernel::gaussian, Placement::mixture, true},
                                            {"-S-IL", Kernel::silverman, Placement::mixture, true}}};

const std::vector<std::pair<std::string, Recipe>>& methods() {
    static const auto all = [] {
        std::vector<std::pair<std::string, Recipe>> list;
        for (const FingerprintKind& kind : fingerprint_kinds()) {
            for (const auto& [suffix, kernel, placement, learnable] :
                 std::span(variants).first(kind.has_nodes ? variants.size() : 1)) {
                const ChannelSpec bins{.kernel = kernel,
                                       .placement = placement,
                                       .width = usual_width(kind.defaults.name, kernel, placement)};
                list.emplace_back(kind.method + suffix,
                                  Recipe{.fingerprint = kind.defaults,
                                         .pooled = *suffix == '\0',
                                         .histogram = {.all = bins, .learnable = learnable}});
            }
        }
        for (const LearnerKind& kind : learner_kinds()) {
            Recipe recipe =
                std::ranges::find(list, default_method, &decltype(list)::value_type::first)->second;
            recipe.learner = kind.name;
            if (kind.reads_fingerprint) {
                recipe.fingerprint = fused_kind().defaults;
                recipe.histogram.all = {.placement = Placement::quantile, .bins = 8, .scaling = Scaling::log};
            }
            list.emplace(kind.reads_fingerprint ? list.begin() : list.end(), kind.name, recipe);
        }
        return list;
    }();
    return all;
}

void validate_channel(const ChannelSpec& spec) {
    constexpr double largest = 1e30;
    require_within(in_quotes("bins"), spec.bins, 1, max_bins);
    require_within(in_quotes("width"), spec.width, 0.001, 100);
    if (spec.range &&
        !(spec.range->low < spec.range->high && spec.range->low > -largest && spec.range->high < largest))
        throw Error(message("a range must run from a smaller number to a larger one"));
    for (const PlacedBin& placed : spec.placed) {
        require_within(in_quotes("bin"), placed.bin, 0, spec.bins - 1);
        require_within(in_quotes("point"), placed.point.value_or(0), 0, max_fingerprint_width);
        require_within(in_quotes("centre"), placed.centre, -largest, largest);
        require_within(in_quotes("width"), placed.width, 1e-15, largest);
    }
}

} // namespace

bool Recipe::reads_fingerprint() const {
    return learner.empty() || learner_of(*this).reads_fingerprint;
}

void validate(const Recipe& recipe) {
    if (!recipe.learner.empty() && recipe.protocol.kind == Protocol::nearest_neighbour)
        throw Error(
            message("1-NN compares fingerprints or histograms, and does not go with %1", recipe.learner));
    if (recipe.reads_fingerprint() && !recipe.learner.empty() &&
        (recipe.pooled || recipe.histogram.learnable))
        throw Error(message("%1 needs histograms with fixed bins", recipe.learner));
    validate(recipe.fingerprint);
    if (const Message obstacle = no_node_values(recipe.fingerprint); !obstacle.empty() && !recipe.pooled)
        throw Error(obstacle);
    validate_channel(recipe.histogram.all);
    for (const auto& [key, spec] : recipe.histogram.channels)
        validate_channel(spec);
    if (!recipe.pooled && recipe.histogram.learnable && !recipe.histogram.can_learn())
        throw Error(message("rectangular bins have no gradient, so they cannot be learnable"));
    require_within(in_quotes("epochs"), recipe.training.epochs, 1, 100'000);
    require_within(in_quotes("batch"), recipe.training.batch.value_or(usual_batch), 2, 4096);
    require_within(in_quotes("rate"), recipe.training.rate.value_or(1), 1e-12, 1e12);
    require_within(in_quotes("folds"), recipe.protocol.folds, 2, 1000);
    require_within(in_quotes("repeats"), recipe.protocol.rounds(), 1, 1000);
}

double usual_width(const std::string& fingerprint, Kernel kernel, Placement placement) {
    if (placement == Placement::mixture)
        return 1;
    if (kernel == Kernel::rectangular)
        return 0.5;
    return fingerprint_kind(fingerprint).bin_width * (kernel == Kernel::silverman ? 2 : 1);
}

std::vector<std::string> method_names() {
    std::vector<std::string> names;
    for (const auto& [name, recipe] : methods())
        names.push_back(name);
    return names;
}

Recipe named_recipe(std::string_view method) {
    for (const auto& [name, recipe] : methods())
        if (lower_case(name) == lower_case(method) ||
            (recipe.pooled && recipe.fingerprint.name == lower_case(method)))
            return recipe;
    std::vector<std::string> prefixes;
    std::vector<std::string> others;
    for (const FingerprintKind& kind : fingerprint_kinds())
        (kind.has_nodes ? prefixes : others).push_back(kind.method);
    std::string rest = listed(others);
    for (const LearnerKind& kind : learner_kinds())
        rest += ", " + kind.name;
    std::vector<std::string> suffixes;
    for (const Variant& variant : std::span(variants).subspan(1))
        suffixes.emplace_back(variant.suffix);
    throw Error(
        message("there is no method %1; a method is one of %2, alone or followed by one of %3, or one of %4",
                in_quotes(method), listed(prefixes), listed(suffixes), rest));
}

bool same_features(const Recipe& first, const Recipe& second) {
    if (first.learner != second.learner || !first.reads_fingerprint())
        return first.learner == second.learner;
    FingerprintSpec fingerprint = first.fingerprint;
    if (!first.pooled)
        fingerprint.pooling = second.fingerprint.pooling;
    // These differ in their precision, and not in what they compute.
    if (fingerprint.spectrum <= Spectrum::estimate && second.fingerprint.spectrum <= Spectrum::estimate)
        fingerprint.spectrum = second.fingerprint.spectrum;
    return fingerprint == second.fingerprint && first.pooled == second.pooled &&
           (first.pooled || first.histogram == second.histogram);
}

std::string method_of(const Recipe& recipe) {
    for (const auto& [name, named] : methods())
        if (same_features(recipe, named))
            return name;
    return {};
}

Message recipe_title(const Recipe& recipe) {
    if (const std::string method = method_of(recipe); !method.empty())
        return method;
    if (!recipe.learner.empty())
        return message("%1, edited", recipe.learner);
    std::string nearest = fingerprint_kind(recipe.fingerprint.name).method;
    if (!recipe.pooled)
        nearest += variants[1 + static_cast<int>(recipe.histogram.all.kernel)].suffix;
    return message("%1, edited", nearest);
}

} // namespace heatprint
