#pragma once

#include <span>
#include <vector>

namespace heatprint {

/// The two-sided p-value that paired differences have a mean of zero, by Nadeau and Bengio's
/// corrected resampled t-test. Training sets overlap, so the variance of the mean is taken as
/// (1/folds + test_share)·s², where test_share is test graphs over training graphs.
double corrected_t_test(std::span<const double> differences, double test_share);

/// Holm's adjustment for testing several at once. Missing values stay so.
std::vector<double> holm_adjusted(std::vector<double> p_values);

} // namespace heatprint
