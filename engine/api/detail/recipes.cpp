#include "engine/api/detail/recipes.h"

#include "engine/api/detail/conversions.h"
#include "engine/evaluation/edits.h"
#include "engine/features/fingerprint/fingerprint.h"
#include "engine/methods/learner_kind.h"
#include "engine/storage/recipe_file.h"

namespace heatprint::api {
namespace {

void adjust_spectrum(const Adjustments& adjustments, FingerprintSpec& spec) {
    const Spectrum spectrum = chosen(adjustments.spectrum, spec.spectrum);
    const bool is_exact_anyway =
        spectrum == Spectrum::exact && fingerprint_kind(spec.name).last_spectrum == Spectrum::automatic;
    if (!is_exact_anyway)
        spec.spectrum = spectrum;
    spec.ends = adjustments.eigenvalues.value_or(spec.ends);
}

void apply_parameters(const Adjustments& adjustments, Recipe& recipe) {
    for (const std::string& setting : adjustments.settings) {
        const std::size_t equals = setting.find('=');
        require_options(equals != std::string::npos, "a setting is NAME=VALUE, not " + in_quotes(setting));
        as_option([&] { set_parameter(recipe, setting.substr(0, equals), setting.substr(equals + 1)); });
    }
}

Recipe stated_recipe(const MethodOptions& options, std::string_view otherwise) {
    require_options(options.name.empty() || options.recipe.empty(), "give a method or a recipe, not both");
    if (!options.recipe.empty())
        return recipe_from(options.recipe);
    return as_option([&] { return named_recipe(options.name.empty() ? otherwise : options.name); });
}

void adjust_features(const MethodOptions& options, Recipe& recipe) {
    adjust_spectrum(options.adjustments, recipe.fingerprint);
    if (!options.scaling.empty())
        edit_bins(recipe, {}, [&](ChannelSpec& spec) { spec.scaling = chosen<Scaling>(options.scaling); });
}

/// 1-NN has a name for each type of features, and takes the recipe's.
void replace_learner(const std::string& name, Recipe& recipe) {
    const bool had_histograms = recipe.reads_histograms();
    recipe.learner = as_option([&] { return learner_like(name, recipe.learner); });
    if (recipe.is_nearest() && had_histograms)
        use_histograms(recipe);
}

} // namespace

FingerprintSpec fingerprint_for(const FingerprintOptions& options) {
    require_options(!options.name.empty(), "name a fingerprint, one of " + listed(fingerprint_names()));
    Recipe recipe{.fingerprint = as_option([&] { return fingerprint_kind(options.name).defaults; }),
                  .learner = Learner(linear_learner)};
    FingerprintSpec& spec = recipe.fingerprint;
    require_options(options.times.empty() || spec.is_diffusion(), "times are for heat and wave only");
    spec.times = options.times;
    if (!options.signals.empty())
        spec.signal_names = options.signals;

    adjust_spectrum(options.adjustments, spec);
    apply_parameters(options.adjustments, recipe);
    require_options(recipe.learner.changes().empty(), "a fingerprint takes no setting of a learner");
    as_option([&] { validate(spec); });
    return spec;
}

Recipe recipe_for(const MethodOptions& options, std::string_view otherwise) {
    Recipe recipe = stated_recipe(options, otherwise);
    adjust_features(options, recipe);
    apply_parameters(options.adjustments, recipe);
    as_option([&] { validate(recipe); });
    return recipe;
}

ProtocolSpec protocol_for(const ProtocolOptions& options, ProtocolSpec protocol) {
    if (!options.split.empty()) {
        protocol.kind = Protocol::own_split;
        protocol.split = options.split;
    }
    protocol.kind = chosen(options.protocol, protocol.kind);
    const bool is_own_split = protocol.kind == Protocol::own_split;
    require_options(is_own_split ? !protocol.split.empty() : options.split.empty(),
                    "the protocol \"split\" and a split go together");

    protocol.folds = options.folds.value_or(protocol.folds);
    if (options.repeats)
        protocol.repeats = options.repeats;
    if (!options.group.empty())
        protocol.group = options.group;
    return protocol;
}

void apply_settings(const ProtocolOptions& options, Recipe& recipe) {
    require_options(options.normalization.empty() || recipe.is_nearest(), "a normalization goes with 1nn");

    const auto set_if_known = [&](const char* setting, std::optional<double> value) {
        if (value && recipe.learner.has(setting))
            as_option([&] { recipe.learner.set(setting, *value); });
    };
    set_if_known(epochs_setting, options.epochs);
    set_if_known(batch_setting, options.batch);
    if (options.class_weights)
        set_if_known(class_weights_setting, 1);
    if (!options.normalization.empty())
        set_if_known(normalization_setting,
                     static_cast<double>(chosen<Normalization>(options.normalization)));
}

TrainingPlan plan_training(const TrainOptions& options) {
    // NetLSD's protocol replaces the learner, which is all that Auto is.
    const bool is_nearest = options.protocol.protocol == name_of(Protocol::random_splits);
    const Recipe stated = stated_recipe(options.method, is_nearest ? default_method : auto_method);

    TrainingPlan plan{stated, {.bins = options.bins, .widths = options.widths, .rates = options.rates}};
    Recipe& recipe = plan.recipe;
    if (!options.learner.empty())
        replace_learner(options.learner, recipe);
    as_option([&] { set_protocol(recipe, protocol_for(options.protocol, recipe.protocol)); });
    adjust_features(options.method, recipe);
    apply_settings(options.protocol, recipe);
    apply_parameters(options.method.adjustments, recipe);

    for (const std::string& kernel : options.kernels)
        plan.grid.kernels.push_back(chosen<Kernel>(kernel));
    const bool is_varied = as_option([&] { return expand_grid(recipe, plan.grid); }) != std::vector{recipe};

    // Options were not chosen by looking at the classes, as a recipe may have been.
    track_fifth(stated, recipe);
    if (!options.method.recipe.empty())
        plan.tuning = tuning_of(recipe, is_varied);
    return plan;
}

} // namespace heatprint::api
