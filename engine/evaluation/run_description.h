#pragma once

#include "engine/evaluation/run_state.h"

// A run in words, for all front ends.

namespace heatprint {

/// How the figures were obtained, in a sentence or two.
Message protocol_note(const RunRequest& request, const RunState& state);

/// Sentences on what the method read and what was left out; none if the run does not say.
std::vector<Message> data_notes(const RunState& state);

/// The import options that differ from the defaults, such as "density 0.1, weights off"; empty if none does.
Message import_summary(const ImportOptions& options);

/// To three decimals, or for a small error to three digits.
std::string score_figure(double value, const std::string& metric);

/// Such as "AUC 0.812 ± 0.030 (constant guess 0.500)".
Message score_text(const Scores& scores, const std::string& metric, bool with_deviation = true);

} // namespace heatprint
