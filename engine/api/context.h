#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <stop_token>
#include <string>

namespace heatprint::api {

/// A mistake in the options of a call. Any other failure is a std::runtime_error that names its cause, and a
/// call that is stopped throws another std::exception.
struct InvalidOption : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

/// What a call may use, and where it reports. The callbacks may be called from any thread.
struct Context {
    std::uint64_t seed = 0;
    std::string device = "auto";                 ///< auto, cpu or cuda.
    std::int64_t memory = std::int64_t{2} << 30; ///< Bytes for the graphs, networks and caches together.
    std::stop_token stop;
    std::function<void(const std::string& stage, double fraction)> on_progress;
    /// Gets whatever the user should know of a result, such as values that are estimates.
    std::function<void(const std::string& note)> on_note;
};

} // namespace heatprint::api
