#pragma once

#include <optional>
#include <string>
#include <vector>

// Each member means what the command line's option of its name does. What is empty or unset takes its
// default.

namespace heatprint::api {

/// What changes a fingerprint, or the method that it belongs to.
struct Adjustments {
    std::string spectrum;
    std::optional<int> eigenvalues;
    std::vector<std::string>
        settings; ///< Each "NAME=VALUE", for a setting of the learner or the fingerprint.
};

struct FingerprintOptions {
    std::string name;
    std::vector<double> times;
    std::vector<std::string> signals;
    Adjustments adjustments;
};

/// A method by its name, or a recipe as a file or as JSON.
struct MethodOptions {
    std::string name;
    std::string recipe;
    std::string scaling;
    Adjustments adjustments;
};

/// How graphs are split, and the settings that all methods of a comparison share.
struct ProtocolOptions {
    std::string protocol;
    std::optional<int> folds;
    std::optional<int> repeats;
    std::string group;
    std::string split;

    std::optional<int> epochs;
    std::optional<int> batch;
    bool class_weights = false;
    std::string normalization;
};

struct TrainOptions {
    std::vector<std::string> targets;
    bool all_targets = false;
    std::string target_kind;

    MethodOptions method;
    std::string learner; ///< In place of the method's, on the same fingerprint and bins.
    ProtocolOptions protocol;

    // One value sets these. Several are a grid, from which each fold takes its best.
    std::vector<std::string> kernels;
    std::vector<int> bins;
    std::vector<double> widths;
    std::vector<double> rates;
};

} // namespace heatprint::api
