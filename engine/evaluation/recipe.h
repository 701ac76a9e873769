#pragma once

#include "engine/evaluation/protocol.h"
#include "engine/graph/import_options.h"
#include "engine/methods/method.h"

namespace heatprint {

/// What the user has looked at while tuning by hand.
struct TuningHistory {
    bool sets_aside = true; ///< Whether a fifth of the graphs is hidden.
    bool is_scored = false; ///< Whether the recipe as it is now has been tested on that fifth.
    bool is_seen = false;   ///< Whether the fifth could have steered the recipe, so that it is no fair test.
    /// The graph column whose classes the fifth mirrors, whatever is predicted later. Empty for the target.
    std::string strata;
    TargetKind strata_kind = TargetKind::automatic;

    bool operator==(const TuningHistory&) const = default;
};

/// What the window's recipe starts as, and the command line's histograms.
constexpr std::string_view default_method = "FEATHER-G";
constexpr std::string_view auto_method = "Auto";

/// What the user edits and stores: a method, how it is evaluated, and how it was arrived at. The window
/// always shows histograms, so a recipe has a fingerprint and bins even where its learner reads neither.
struct Recipe {
    FingerprintSpec fingerprint;
    HistogramSpec histogram;
    Learner learner{"Network"};
    ProtocolSpec protocol;
    TuningHistory tuning;

    /// Throws if the learner cannot read such features.
    [[nodiscard]] Method method() const { return Method(learner, fingerprint, histogram); }

    [[nodiscard]] bool is_pooled() const { return learner.feature_type() == FeatureType::pooled; }
    [[nodiscard]] bool reads_histograms() const { return learner.feature_type() == FeatureType::histograms; }
    [[nodiscard]] bool reads_fingerprint() const { return is_pooled() || reads_histograms(); }
    [[nodiscard]] bool learns_bins() const;
    /// Whether its learner is 1-NN.
    [[nodiscard]] bool is_nearest() const;
    /// Whether its learner is one of those that the papers combine with any fingerprint.
    [[nodiscard]] bool has_paper_learner() const;

    bool operator==(const Recipe&) const = default;
};

/// Throws, naming the setting, if one is outside its limits.
void validate(const Recipe& recipe);

/// The recipe of a model's method, with the default protocol.
Recipe recipe_of(const Method& method);

/// The width that the named methods give such bins.
double default_width(const std::string& fingerprint, Kernel kernel, Placement placement);

std::vector<std::string> method_names();
/// In any letter case.
Recipe named_recipe(std::string_view method);

/// Whether both turn a graph into the same input for the same kind of model. 1-NN counts as the papers'
/// learner for its features.
bool same_features(const Recipe& first, const Recipe& second);

/// The method whose fingerprint and bins the recipe has; empty if it was edited by hand.
std::string method_of(const Recipe& recipe);

/// The method's name, or that of the nearest one with a note that it was edited.
Message method_title(const Recipe& recipe);
/// The same, and 1-NN where that is the learner.
Message recipe_title(const Recipe& recipe);

} // namespace heatprint
