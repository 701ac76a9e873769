#pragma once

#include "engine/benchmark/benchmark.h"

#include <optional>

namespace heatprint {

/// What is empty or unset is as in the paper.
struct StudyOptions {
    std::vector<std::string> paths; ///< For Table 1.
    std::vector<std::string> methods;
    std::vector<int> sizes;
    std::optional<int> graphs;
    std::optional<double> mixing;
};

/// One of the papers' experiments, as the plan of a benchmark.
struct Study {
    std::string name;
    Message title;
    Message description;
    Plan (*plan)(const StudyOptions&, const Task&);
};

std::vector<Study> studies();

Plan plan_study(const std::string& name, const StudyOptions& options, const Task& task = {});

/// What is compared when nothing else is asked for.
std::vector<std::string> default_comparison();
/// A recipe that is no named method counts as tuned by hand.
Contender tuned_method(const std::string& name, Recipe recipe);
std::vector<Contender> named_methods(const std::vector<std::string>& names);

} // namespace heatprint
