#include "engine/methods/method.h"

#include "engine/methods/learner_kind.h"

#include <format>

namespace heatprint {
namespace {

/// For what all methods share: signals, bins and metrics.
constexpr int shared_revision = 1;

Features features_for(FeatureType type, const FingerprintSpec& fingerprint, const HistogramSpec& histogram) {
    if (type == FeatureType::pooled)
        return PooledFeatures{fingerprint};
    if (type == FeatureType::histograms)
        return HistogramFeatures{fingerprint, histogram};
    return GraphFeatures();
}

} // namespace

Learner::Learner(std::string_view name) : kind_(&learner_kind(name)) {}

const std::string& Learner::name() const {
    return kind_->name;
}

FeatureType Learner::feature_type() const {
    return kind_->feature_type;
}

const std::vector<Parameter>& Learner::parameters() const {
    return kind_->parameters;
}

bool Learner::has(std::string_view setting) const {
    return find_parameter(parameters(), setting) != nullptr;
}

double Learner::get(const std::string& setting) const {
    return value_of(require_parameter(parameters(), setting, name()), values_);
}

void Learner::set(const std::string& setting, double value) {
    set_value(require_parameter(parameters(), setting, name()), value, values_);
}

Method::Method(Learner learner, const FingerprintSpec& fingerprint, const HistogramSpec& histogram)
    : learner_(std::move(learner)), features_(features_for(learner_.feature_type(), fingerprint, histogram)) {
    validate(features_);
    if (learner_.kind().learns_bins && !histogram.can_learn())
        throw Error(message("rectangular bins have no gradient, so they cannot be learnable"));
}

std::string Method::revision() const {
    const FingerprintSpec* spec = fingerprint_of(features_);
    const int of_fingerprint = spec != nullptr ? fingerprint_kind(spec->name).revision : 0;
    return std::format("{}.{}.{}", shared_revision, learner_.kind().revision, of_fingerprint);
}

} // namespace heatprint
