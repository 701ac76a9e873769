#pragma once

#include "engine/evaluation/run_state.h"

namespace heatprint::cli {

std::string json_report(const RunRequest& request, const RunState& state);
std::string text_report(const RunRequest& request, const RunState& state);

} // namespace heatprint::cli
