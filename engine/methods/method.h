#pragma once

#include "engine/features/features.h"
#include "engine/support/parameters.h"

namespace heatprint {

struct LearnerKind;

// Settings that several learners declare.
constexpr const char* epochs_setting = "epochs";
constexpr const char* batch_setting = "batch";
constexpr const char* rate_setting = "rate";
constexpr const char* class_weights_setting = "class_weights";
constexpr const char* normalization_setting = "normalization";

/// A way of learning with its settings. It can hold only those that its kind declares, within their limits.
class Learner {
public:
    /// With the default settings. Throws if no learner has that name.
    explicit Learner(std::string_view name);

    [[nodiscard]] const LearnerKind& kind() const { return *kind_; }
    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] FeatureType feature_type() const;
    [[nodiscard]] const std::vector<Parameter>& parameters() const;

    [[nodiscard]] bool has(std::string_view setting) const;
    /// Throws if it has no such setting. Missing if the default depends on the data.
    [[nodiscard]] double get(const std::string& setting) const;
    /// Throws likewise, and if the value is outside the limits. A missing value restores the default.
    void set(const std::string& setting, double value);
    /// The settings that differ from their defaults.
    [[nodiscard]] const ParameterValues& changes() const { return values_; }

    bool operator==(const Learner&) const = default;

private:
    const LearnerKind* kind_;
    ParameterValues values_;
};

/// Features and a learner. The features are always valid, and of the type that the learner reads.
class Method {
public:
    /// Keeps only as much of the fingerprint and the bins as the learner reads.
    explicit Method(Learner learner, const FingerprintSpec& fingerprint = {},
                    const HistogramSpec& histogram = {});

    [[nodiscard]] const Learner& learner() const { return learner_; }
    [[nodiscard]] const Features& features() const { return features_; }
    /// For a learner that reads a fingerprint, and one that reads histograms.
    [[nodiscard]] const FingerprintSpec& fingerprint() const { return *fingerprint_of(features_); }
    [[nodiscard]] const HistogramSpec& histogram() const {
        return std::get<HistogramFeatures>(features_).histogram;
    }
    /// Changes whenever a new version of Heatprint gives other numbers for this method.
    [[nodiscard]] std::string revision() const;

    bool operator==(const Method&) const = default;

private:
    Learner learner_;
    Features features_;
};

} // namespace heatprint
