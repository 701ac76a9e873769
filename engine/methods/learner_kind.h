#pragma once

#include "engine/methods/fit.h"

namespace heatprint {

/// All that the rest of Heatprint knows of a way of learning. To add one, list it in registry.cpp.
struct LearnerKind {
    std::string name;
    FeatureType feature_type = FeatureType::graphs;
    std::vector<Parameter> parameters;

    /// Whether it makes choices on validation graphs. Any other is fitted on those too, unless they are the
    /// user's.
    bool needs_validation = false;
    /// Whether it reads the nodes' categories itself, apart from any signals of a fingerprint.
    bool reads_labels = false;
    bool is_neural = false;
    bool learns_bins = false;
    /// Its model is its training graphs, so an evaluation does not keep one for each fold.
    bool memorises = false;
    /// It leaves out any training graphs beyond so many.
    std::size_t max_graphs = SIZE_MAX;
    /// Raise it whenever its results change, so that stored ones are not taken for today's.
    int revision = 1;

    /// Completes a model that has only its method and target.
    Model (*fit)(Model model, const TrainingSet& data, const FitContext& context) = nullptr;
    /// The counterpart of Fitted::write. Throws if the archive does not fit the model.
    FittedPtr (*read)(const Archive& archive, const Model& model) = nullptr;
    /// Optional: works out once, for many fits, the features that need no fitting.
    void (*prepare)(const Method& method, FeatureCache& cache, const Task& task) = nullptr;
    /// Optional: roughly what one fit needs beside the caches.
    double (*bytes)(const Method& method, const Collection& collection, const Column& target) = nullptr;
};

/// In the order in which they are offered.
const std::vector<LearnerKind>& learner_kinds();
/// In any letter case. Throws if there is none.
const LearnerKind& learner_kind(std::string_view name);

// The learners that the papers' methods are made of.
constexpr std::string_view linear_learner = "Linear";
constexpr std::string_view network_learner = "Network";
constexpr std::string_view bin_learning_network = "Network-L";
constexpr std::string_view nearest_learner = "1-NN";
constexpr std::string_view nearest_histogram_learner = "1-NN-histograms";
constexpr std::string_view auto_learner = "Auto";

Parameter epochs_parameter();
Parameter class_weights_parameter();

} // namespace heatprint
