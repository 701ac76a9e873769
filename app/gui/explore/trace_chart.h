#pragma once

#include "engine/features/fingerprint/spec.h"
#include "widgets/line_plot.h"

class QComboBox;

namespace heatprint {

/// Offers NetLSD's divisors for a trace, in the order of Normalization.
QComboBox* make_normalization_combo(const char* name);
QString trace_label(Normalization normalization);
/// A trace's line, with a band of two standard errors or of its error bound.
Series trace_series(const QString& name, const std::vector<double>& times, const Approximate& trace,
                    Spectrum spectrum);

} // namespace heatprint
