#pragma once

#include "engine/api/learn.h"

namespace heatprint::api {

/// The mean of a metric's figures over the runs that have a value for it; nothing if none is about it.
std::optional<Score> mean_score(const Evaluation::Runs& runs, const std::string& metric);

std::string json_report(const Evaluation::Runs& runs);
std::string text_report(const Evaluation::Runs& runs);

} // namespace heatprint::api
