#pragma once

#include "engine/features/fingerprint/spec.h"
#include "engine/features/histogram/spec.h"

#include <array>
#include <optional>

namespace heatprint {

constexpr int usual_batch = 32;

/// What is unset is the learner's usual value.
struct TrainingSpec {
    int epochs = 200;
    std::optional<int> batch;
    std::optional<double> rate;
    bool class_weights = false; ///< Weigh each class by the inverse of its size.

    bool operator==(const TrainingSpec&) const = default;
};

enum class Protocol : std::uint8_t { cross_validation, holdout, nearest_neighbour, own_split };
template <>
inline constexpr std::array spellings<Protocol>{"cv", "holdout", "1nn", "split"};

/// As a group, keeps graphs that look isomorphic together.
constexpr std::string_view look_alike_group = "wl-hash";

struct ProtocolSpec {
    Protocol kind = Protocol::cross_validation;
    int folds = 10;
    std::optional<int> repeats; ///< Unset: once for cross-validation, five times for holdout, 100 for 1-NN.
    std::string group;          ///< A graph column whose equal values stay in one part.
    std::string split;          ///< A graph column, an OGB split folder or a JSON file of folds.
    /// Whether a fifth of the graphs was hidden while the recipe was tuned by hand.
    bool set_aside = true;
    /// Set once some of that fifth has been in view after all, so that it is no fair test.
    bool fifth_seen = false;

    Normalization normalization = Normalization::none; ///< Of the traces that 1-NN compares.

    [[nodiscard]] int rounds() const {
        return repeats.value_or(kind == Protocol::holdout             ? 5
                                : kind == Protocol::nearest_neighbour ? 100
                                                                      : 1);
    }
    bool operator==(const ProtocolSpec&) const = default;
};

/// What the window's recipe starts as, and the command line's histograms.
constexpr std::string_view default_method = "FEATHER-G";
constexpr std::string_view auto_method = "Auto";

/// Everything that decides how graphs become predictions.
struct Recipe {
    FingerprintSpec fingerprint;
    bool pooled = false; ///< A linear model on the pooled fingerprint, with no histogram.
    HistogramSpec histogram;
    TrainingSpec training;
    ProtocolSpec protocol;

    /// The name of a LearnerKind; empty for the histogram paper's network or linear model.
    std::string learner;

    [[nodiscard]] bool reads_fingerprint() const;
    [[nodiscard]] bool reads_histograms() const { return !pooled && reads_fingerprint(); }
    [[nodiscard]] bool learns_bins() const { return histogram.learnable && !pooled && learner.empty(); }
    bool operator==(const Recipe&) const = default;
};

/// Throws, naming the setting, if one is outside its limits.
void validate(const Recipe& recipe);

/// The width that the named methods give such bins.
double usual_width(const std::string& fingerprint, Kernel kernel, Placement placement);

std::vector<std::string> method_names();
/// In any letter case.
Recipe named_recipe(std::string_view method);
/// Whether both turn a graph into the same input for a model.
bool same_features(const Recipe& first, const Recipe& second);
/// The method whose fingerprint and bins the recipe has; empty if it was edited by hand.
std::string method_of(const Recipe& recipe);
/// The method's name, or that of the nearest one with a note that it was edited.
Message recipe_title(const Recipe& recipe);

} // namespace heatprint
