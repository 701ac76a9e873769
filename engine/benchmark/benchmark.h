#pragma once

#include "engine/evaluation/metrics.h"
#include "engine/evaluation/recipe.h"
#include "engine/graph/import_options.h"
#include "engine/graph/target.h"
#include "engine/methods/network.h"

#include <array>
#include <map>

namespace heatprint {

/// A collection with what to predict, and the splits that all methods share.
struct Source {
    std::vector<std::string> paths;
    ImportOptions import;
    std::string target;
    TargetKind target_kind = TargetKind::automatic;
    ProtocolSpec protocol;
    std::string column;    ///< Its heading. The folds of sources that share one are pooled.
    double size = missing; ///< In a study of growth, its place along the axis.
    std::string metric;

    // Set by check_sources.
    std::string checksum; ///< Of the graphs, the target and the splits.
    int folds = 0;
};

struct Method {
    std::string name;
    Recipe recipe;
};

/// What a cell of the table can be judged by.
enum class Measure : std::uint8_t {
    score,
    total_time,
    epoch_time,
    preparation_time,
    long_run_time,
    memory,
    gpu_memory
};
template <>
inline constexpr std::array spellings<Measure>{
    "score",   "seconds",    "seconds_per_epoch", "preparation_seconds", "seconds_for_500_epochs",
    "peak_mb", "peak_gpu_mb"};

/// Every method on every source.
struct Plan {
    std::string title;
    std::vector<Source> sources;
    std::vector<Method> methods;
    std::uint64_t seed = 0;
    Device device = Device::automatic;
    Measure plotted = Measure::total_time;
};

struct FoldResult {
    Metrics metrics;
    std::int64_t train = 0; ///< With the validation graphs.
    std::int64_t test = 0;
    std::int64_t epochs = 0;
    double seconds = 0; ///< On the clock since the fold before it, so that a cell's add up to its whole time.
    double epoch_seconds = 0;
    double preparation_seconds = 0; ///< All outside epochs, with what the folds share.
    std::int64_t peak_bytes = 0;
    std::int64_t peak_gpu_bytes = 0;
};

/// One method on one source.
struct CellResult {
    std::map<int, FoldResult> folds;
    std::string failure;
    bool is_too_large = false;
};

struct Pairing {
    const Source& source;
    const Method& method;
    /// Safe as a file's name. It follows from all that decides the result, so results outlast changes of the
    /// plan.
    std::string key;
};

struct Benchmark {
    Plan plan;
    std::map<std::string, CellResult> results; ///< By key; one for each cell.

    [[nodiscard]] bool is_complete(const Pairing& cell) const {
        return std::ssize(results.at(cell.key).folds) >= cell.source.folds;
    }
    /// The keys of cells that lack folds.
    [[nodiscard]] std::vector<std::string> due() const;
};

/// Source by source.
std::vector<Pairing> cells_of(const Plan& plan);
/// The method's recipe under the source's protocol.
Recipe recipe_of(const Source& source, const Method& method);

} // namespace heatprint
