#include "engine/evaluation/recipe.h"

#include "engine/methods/learner_kind.h"
#include "engine/support/text.h"

#include <algorithm>

namespace heatprint {
namespace {

/// The histogram paper's ways of counting, by the suffix of their methods' names.
struct Variant {
    const char* suffix;
    Kernel kernel;
    Placement placement;
    std::string_view learner;
};

constexpr std::array<Variant, 10> variants{
    {{"", Kernel::gaussian, Placement::uniform, linear_learner},
     {"-R", Kernel::rectangular, Placement::uniform, network_learner},
     {"-G", Kernel::gaussian, Placement::uniform, network_learner},
     {"-S", Kernel::silverman, Placement::uniform, network_learner},
     {"-G-L", Kernel::gaussian, Placement::uniform, bin_learning_network},
     {"-S-L", Kernel::silverman, Placement::uniform, bin_learning_network},
     {"-G-I", Kernel::gaussian, Placement::mixture, network_learner},
     {"-S-I", Kernel::silverman, Placement::mixture, network_learner},
     {"-G-IL", Kernel::gaussian, Placement::mixture, bin_learning_network},
     {"-S-IL", Kernel::silverman, Placement::mixture, bin_learning_network}}};

struct NamedRecipe {
    std::string name;
    Recipe recipe;
};

Recipe variant_recipe(const FingerprintKind& kind, const Variant& variant) {
    const ChannelSpec bins{.kernel = variant.kernel,
                           .placement = variant.placement,
                           .width = default_width(kind.defaults.name, variant.kernel, variant.placement)};
    return {kind.defaults, {.all = bins}, Learner(variant.learner)};
}

/// A learner that is a method by itself gets Auto's features, if it reads a fingerprint.
Recipe learner_recipe(const LearnerKind& kind) {
    Recipe recipe = variant_recipe(fingerprint_kind("feather"), variants[2]);
    recipe.learner = Learner(kind.name);
    if (recipe.reads_fingerprint()) {
        recipe.fingerprint = fingerprint_kind("fused").defaults;
        recipe.histogram.all = {.placement = Placement::quantile, .bins = 8, .scaling = Scaling::log};
    }
    return recipe;
}

std::vector<NamedRecipe> list_methods() {
    std::vector<NamedRecipe> methods;
    for (const FingerprintKind& kind : fingerprint_kinds())
        for (const Variant& variant : std::span(variants).first(kind.has_nodes ? variants.size() : 1))
            methods.push_back({kind.method + variant.suffix, variant_recipe(kind, variant)});

    for (const LearnerKind& kind : learner_kinds()) {
        const Recipe recipe = learner_recipe(kind);
        if (!recipe.has_paper_learner())
            methods.insert(kind.name == auto_method ? methods.begin() : methods.end(), {kind.name, recipe});
    }
    return methods;
}

const std::vector<NamedRecipe>& methods() {
    static const auto all = list_methods();
    return all;
}

Error unknown_method(std::string_view name) {
    std::vector<std::string> prefixes;
    std::string others;
    for (const FingerprintKind& kind : fingerprint_kinds()) {
        if (kind.has_nodes)
            prefixes.push_back(kind.method);
        else
            others += kind.method + ", ";
    }
    for (const NamedRecipe& method : methods())
        if (!method.recipe.has_paper_learner())
            others += method.name + ", ";
    others.resize(others.size() - 2);

    std::vector<std::string> suffixes;
    for (const Variant& variant : std::span(variants).subspan(1))
        suffixes.emplace_back(variant.suffix);
    return Error(
        message("there is no method %1; a method is one of %2, alone or followed by one of %3, or one of %4",
                in_quotes(name), listed(prefixes), listed(suffixes), others));
}

std::string_view model_family(const Recipe& recipe) {
    if (!recipe.is_nearest())
        return recipe.learner.name();
    return recipe.is_pooled() ? linear_learner : network_learner;
}

} // namespace

bool Recipe::learns_bins() const {
    return learner.kind().learns_bins;
}

bool Recipe::is_nearest() const {
    return learner.name() == nearest_learner || learner.name() == nearest_histogram_learner;
}

bool Recipe::has_paper_learner() const {
    return is_nearest() || std::ranges::count(variants, learner.name(), &Variant::learner) > 0;
}

void validate(const Recipe& recipe) {
    validate(recipe.fingerprint);
    validate(recipe.histogram);
    validate(recipe.method().features());
    validate(recipe.protocol);
}

Recipe recipe_of(const Method& method) {
    Recipe recipe = named_recipe(default_method);
    recipe.learner = method.learner();
    if (recipe.reads_fingerprint())
        recipe.fingerprint = method.fingerprint();
    if (recipe.reads_histograms())
        recipe.histogram = method.histogram();
    return recipe;
}

double default_width(const std::string& fingerprint, Kernel kernel, Placement placement) {
    if (placement == Placement::mixture)
        return 1;
    if (kernel == Kernel::rectangular)
        return 0.5;
    return fingerprint_kind(fingerprint).bin_width * (kernel == Kernel::silverman ? 2 : 1);
}

std::vector<std::string> method_names() {
    std::vector<std::string> names;
    std::ranges::transform(methods(), std::back_inserter(names), &NamedRecipe::name);
    return names;
}

Recipe named_recipe(std::string_view method) {
    const std::string wanted = lower_case(method);
    for (const auto& [name, recipe] : methods()) {
        const bool is_pooled_fingerprint =
            recipe.learner.name() == linear_learner && recipe.fingerprint.name == wanted;
        if (lower_case(name) == wanted || is_pooled_fingerprint)
            return recipe;
    }
    throw unknown_method(method);
}

bool same_features(const Recipe& first, const Recipe& second) {
    if (model_family(first) != model_family(second))
        return false;
    if (!first.reads_fingerprint())
        return true;

    FingerprintSpec fingerprint = first.fingerprint;
    if (!first.is_pooled())
        fingerprint.pooling = second.fingerprint.pooling;
    // These differ in their precision, and not in what they compute.
    if (fingerprint.spectrum <= Spectrum::estimate && second.fingerprint.spectrum <= Spectrum::estimate)
        fingerprint.spectrum = second.fingerprint.spectrum;
    return fingerprint == second.fingerprint && (first.is_pooled() || first.histogram == second.histogram);
}

std::string method_of(const Recipe& recipe) {
    for (const NamedRecipe& method : methods())
        if (same_features(recipe, method.recipe))
            return method.name;
    return {};
}

Message method_title(const Recipe& recipe) {
    if (const std::string method = method_of(recipe); !method.empty())
        return method;
    if (!recipe.has_paper_learner())
        return message("%1, edited", recipe.learner.name());

    std::string nearest = fingerprint_kind(recipe.fingerprint.name).method;
    if (!recipe.is_pooled())
        nearest += variants[1 + static_cast<int>(recipe.histogram.all.kernel)].suffix;
    return message("%1, edited", nearest);
}

Message recipe_title(const Recipe& recipe) {
    return recipe.is_nearest() ? message("1-NN on %1", method_title(recipe)) : method_title(recipe);
}

} // namespace heatprint
